import { mix, WHITE, type Color } from "../color";
import type { Pixmap } from "../pixmap";
import { Random } from "../random";
import { disc, silhouette } from "../shapes";
import { CLOUD, hills, stars, sun } from "./scenery";

/** Something that is drawn over a scene's sky, before its land. */
export type SkyDetail = (scene: Pixmap) => void;

export const orb =
  (left: number, top: number, size: number, color: Color): SkyDetail =>
  (scene) =>
    sun(scene, left, top, size, color);

export const eclipse: SkyDetail = (scene) => {
  sun(scene, 2, 2, 11, 0xf6d8ff);
  scene.draw(disc(9, 0x140c24), 3, 3);
};

/** Stars, snow, petals or embers, down to the row `lowest`. */
export const specks =
  (color: Color, lowest = 34): SkyDetail =>
  (scene) =>
    stars(scene, new Random(`specks:${color}`), lowest, color);

export const clouds =
  (color: Color): SkyDetail =>
  (scene) => {
    const cloud = silhouette(CLOUD, color);
    scene.draw(cloud, 24, 3).draw(cloud.mirrored(), -4, 13);
  };

/** Leaves or rock that hang from the top of the scene. */
export const canopy =
  (color: Color, edge: Color, period: number): SkyDetail =>
  (scene) => {
    const fringe = hills(3, 1.6, period, 2);
    const depth = (x: number) => fringe(x) + Math.round(Math.abs(x - 18.5) ** 2 / 70);
    scene.paint((x, y) => (y > depth(x) ? null : y === depth(x) ? edge : color));
  };

/** A wavy band of light or mist across the row `level`. */
export const veil =
  (color: Color, level: number): SkyDetail =>
  (scene) => {
    const middle = hills(level, 2.5, 26, 4);
    scene.recolor((sky, x, y) => {
      const distance = Math.abs(y - middle(x));
      return distance < 4 ? mix(sky, color, 0.55 - distance * 0.14) : null;
    });
  };

export const sunbeams: SkyDetail = (scene) =>
  void scene.recolor((sky, x, y) => ((x + (y >> 1)) % 13 < 3 ? mix(sky, WHITE, 0.18) : null));

const BOLT = "...## ..##. ..#.. .##.. .#### ...#. ..##. ..#.. .##.. .#... #....";

export const lightning: SkyDetail = (scene) => void scene.draw(silhouette(BOLT, 0xfff6b0), 31, 6);
