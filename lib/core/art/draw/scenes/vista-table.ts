import type { Vista } from "../../vistas";
import type { Color } from "../color";
import { CACTUS, CROSS, MUSHROOM, RIBS, SPIRE, STALK, TOWER, TREE, WHEAT } from "./landmarks";
import { hills, peaks, PINE, terraced, type Skyline } from "./scenery";
import { canopy, clouds, eclipse, lightning, orb, specks, sunbeams, veil } from "./skies";
import type { SkyDetail } from "./skies";

export interface VistaArt {
  sky: [zenith: Color, haze: Color, ...details: SkyDetail[]];
  land: [skyline: Skyline, distance: Color, landmark: string, landmarkColor: Color, soil: Color];
}

const DOWNS = hills(31, 3, 34, 2);
const PEAKS = peaks([3, 20], [19, 27], [34, 18]);
const MESAS = terraced(hills(28, 5, 33, 2), 5);

export const VISTAS: Record<Vista, VistaArt> = {
  sunset: {
    sky: [0x6a5aa8, 0xffc678, orb(1, 15, 9, 0xfff0b8), clouds(0xf7a9a0)],
    land: [DOWNS, 0x9a6a86, TREE, 0x4f4a52, 0x7fa248],
  },
  forest: {
    sky: [0x58a878, 0xcdeaa0, sunbeams, canopy(0x24603c, 0x3f8a48, 9)],
    land: [DOWNS, 0x5a9e68, TREE, 0x2c6a44, 0x4c9440],
  },
  blossom: {
    sky: [0x9cc4f2, 0xffe0ea, canopy(0xf08cb8, 0xffc2dc, 11), specks(0xff8cbc)],
    land: [PEAKS, 0xc4b4dc, TREE, 0xe078a8, 0x7cbc5c],
  },
  wheat: {
    sky: [0x3f8fdc, 0xd4ecf4, clouds(0xffffff), orb(3, 2, 5, 0xfff3b8)],
    land: [DOWNS, 0xe2c468, WHEAT, 0xb8862c, 0xd0a040],
  },
  snow: {
    sky: [0x5c82c0, 0xb4d0ec, specks(0xffffff)],
    land: [PEAKS, 0x8aa6d2, PINE, 0x35607a, 0xc4d8ee],
  },
  desert: {
    sky: [0x48a8dc, 0xffe6b0, orb(2, 2, 9, 0xfffbe0)],
    land: [MESAS, 0xd0825a, CACTUS, 0x4c8c48, 0xe8c880],
  },
  cave: {
    sky: [0x4a5674, 0x8494ac, specks(0x7ee8e0), canopy(0x20243a, 0x50586e, 4)],
    land: [PEAKS, 0x606c88, SPIRE, 0x2a3046, 0x545a6c],
  },
  dusk: {
    sky: [0x35285e, 0xd8785c, specks(0xffe2c4, 14), orb(2, 3, 5, 0xffeccc)],
    land: [MESAS, 0x5c3a62, TOWER, 0x2a1e44, 0x46405c],
  },
  swamp: {
    sky: [0x1f3c48, 0x6a9468, veil(0xb4dca0, 24), specks(0xe4f58a), canopy(0x162c2c, 0x2c5238, 5)],
    land: [DOWNS, 0x3a6050, TREE, 0x1c3632, 0x3c5a44],
  },
  aurora: {
    sky: [0x1c2452, 0x3c5c94, specks(0xe6eeff, 24), veil(0x5cf0b0, 6), veil(0xb47cf0, 15)],
    land: [PEAKS, 0x6a86b8, PINE, 0x1c3050, 0x8ca4cc],
  },
  storm: {
    sky: [0x343a52, 0x7a84a0, canopy(0x22263a, 0x4c546e, 10), lightning],
    land: [DOWNS, 0x4a526c, PINE, 0x242c40, 0x3c4c54],
  },
  dunesAtNight: {
    sky: [0x282c64, 0x7a64a0, specks(0xfff0d0, 22), orb(2, 2, 7, 0xf7f2cf)],
    land: [DOWNS, 0x76608a, CACTUS, 0x2c3c50, 0x94806c],
  },
  lagoon: {
    sky: [0x6ce0dc, 0x28a4bc, sunbeams, specks(0xe8ffff)],
    land: [DOWNS, 0x2490ac, STALK, 0xf07c94, 0xe8dca8],
  },
  abyss: {
    sky: [0x1f5088, 0x14244e, specks(0x7ef0e8)],
    land: [PEAKS, 0x1c3462, SPIRE, 0x101c3e, 0x2c4468],
  },
  kelp: {
    sky: [0x4cb8a0, 0x1c6870, sunbeams, veil(0xc8ffe0, 1)],
    land: [MESAS, 0x1e6064, STALK, 0x2c9058, 0x7c9878],
  },
  warped: {
    sky: [0x1c3444, 0x2c7474, specks(0xff9c50), canopy(0x12786c, 0x2cb49c, 7)],
    land: [DOWNS, 0x22585e, MUSHROOM, 0x20a08c, 0x1e6c64],
  },
  souls: {
    sky: [0x24384c, 0x4c8c9c, specks(0x8af0ff), canopy(0x2c2228, 0x4c3c3c, 6)],
    land: [PEAKS, 0x3c5c6c, RIBS, 0xd4d0bc, 0x56423a],
  },
  basalt: {
    sky: [0x4a4258, 0xb4684c, specks(0xe4dce4), veil(0xff9c3c, 30)],
    land: [MESAS, 0x4c4250, SPIRE, 0x2a2632, 0x44404c],
  },
  chorus: {
    sky: [0x4a2460, 0xa85c9c, specks(0xffd8f8, 26)],
    land: [DOWNS, 0x7c4484, STALK, 0xd8a8dc, 0xc9c796],
  },
  eclipse: {
    sky: [0x1e2048, 0x4c5c90, specks(0xd0e4ff), eclipse],
    land: [PEAKS, 0x3c4472, SPIRE, 0x20203e, 0xb0b494],
  },
  city: {
    sky: [0x24344c, 0x548888, specks(0xd8fff0, 24), veil(0xc77be0, 9)],
    land: [MESAS, 0x6c6490, TOWER, 0xb088bc, 0xc9c796],
  },
  fog: {
    sky: [0x22303c, 0x6c9c5c, orb(2, 2, 9, 0xe4f8b8), veil(0xc4f0a0, 26)],
    land: [DOWNS, 0x40604c, CROSS, 0x1e2c2c, 0x34483c],
  },
  bloodMoon: {
    sky: [0x2c1430, 0xa43c3c, specks(0xffc4b0, 16), orb(1, 2, 11, 0xf0644c)],
    land: [PEAKS, 0x5c2238, TOWER, 0x241028, 0x46243a],
  },
};
