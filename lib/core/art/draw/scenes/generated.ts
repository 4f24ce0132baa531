import { hsl, mix, shiftHue, WHITE, type Color } from "../color";
import type { Pixmap } from "../pixmap";
import { Random } from "../random";
import { silhouette } from "../shapes";
import { CACTUS, MUSHROOM, PALM, TOWER } from "./landmarks";
import {
  CLOUD,
  ground,
  hills,
  land,
  peaks,
  PINE,
  sky,
  stars,
  sun,
  terraced,
  type Skyline,
} from "./scenery";

/** A theme's hue. A collection's wrappers use it too, so that they match its cards. */
export const themeHue = (theme: string): number => new Random(`hue:${theme}`).between(0, 359);

type Terrain = (random: Random) => Skyline;

const mountains: Terrain = (random) =>
  peaks(
    [random.between(1, 8), random.between(18, 24)],
    [random.between(15, 22), random.between(24, 28)],
    [random.between(29, 36), random.between(19, 25)],
  );
const downs: Terrain = (random) => hills(28, 3, random.between(24, 36), random.between(0, 30));
const mesas: Terrain = (random) =>
  terraced(hills(26, 5, random.between(24, 34), random.between(-3, 5)), 5);

type SkyColors = [zenith: Color, haze: Color];

// A sky only leans towards the collection's hue, because a green or mustard sky looks sickly.
const daySky = (hue: number): SkyColors => [
  hsl(shiftHue(215, hue, 22), 0.55, 0.58),
  hsl(shiftHue(hue, 40, 45), 0.7, 0.83),
];
const duskSky = (hue: number): SkyColors => [
  hsl(shiftHue(250, hue, 35), 0.45, 0.29),
  hsl(shiftHue(hue, 30, 50), 0.72, 0.68),
];

export function generatedLandscape(theme: string, vista?: string): Pixmap {
  const random = new Random(`landscape:${theme}${vista ? `:${vista}` : ""}`);
  const hue = themeHue(theme);
  const isDusk = random.chance(0.5);
  const [zenith, haze] = isDusk ? duskSky(hue) : daySky(hue);
  const band = (amount: number) => mix(zenith, haze, amount);
  const earth = hsl(shiftHue(hue, 250, 20), 0.42, isDusk ? 0.2 : 0.28);
  const distant = (amount: number): Color => mix(earth, band(0.75), amount);

  const scene = sky([zenith, band(0.22), band(0.45), band(0.7), haze], 32);
  if (isDusk) stars(scene, random, 16, WHITE);
  sun(scene, random.between(27, 29), random.between(2, 4), random.pick([5, 7]), 0xfff2cf);
  const cloud = silhouette(CLOUD, mix(haze, isDusk ? zenith : WHITE, 0.5));
  scene.draw(cloud, random.between(-3, 2), random.between(6, 11)).draw(cloud, 29, 13);
  land(scene, random.pick([mountains, downs, mesas])(random), distant(0.62), distant(0.8));
  land(scene, hills(34, 2, 36, random.between(0, 35)), distant(0.36), distant(0.5));
  const landmark = silhouette(random.pick([PINE, CACTUS, TOWER, MUSHROOM, PALM]), earth);
  scene.draw(landmark, -1, 39 - landmark.height);
  scene.draw(landmark.mirrored(), 39 - landmark.width, 42 - landmark.height);
  ground(scene, hsl(hue, 0.45, 0.56), hsl(hue, 0.38, 0.4), hsl(hue, 0.38, 0.32));
  return random.chance(0.5) ? scene.mirrored() : scene;
}
