import { mix, type Color } from "../color";
import { Pixmap } from "../pixmap";
import type { Random } from "../random";
import { disc } from "../shapes";

export const SCENE_WIDTH = 38;
export const SCENE_HEIGHT = 45;

/** Draws flat bands of colour down to the horizon, with a dotted line to blend each pair. */
export function sky(bands: readonly [Color, ...Color[]], horizon: number): Pixmap {
  const bandAt = (y: number) =>
    bands[Math.min(bands.length - 1, Math.floor((y * bands.length) / horizon))] ?? bands[0];
  return new Pixmap(SCENE_WIDTH, SCENE_HEIGHT).paint((x, y) =>
    bandAt(x % 2 === 0 && bandAt(y + 1) === bandAt(y) ? y + 2 : y),
  );
}

/** The row where land begins, for each column. */
export type Skyline = (x: number) => number;

export const hills =
  (level: number, height: number, period: number, shift: number): Skyline =>
  (x) =>
    Math.round(level - height * Math.cos(((x - shift) / period) * 2 * Math.PI));

export const peaks =
  (...summits: (readonly [x: number, y: number])[]): Skyline =>
  (x) =>
    Math.min(...summits.map(([summitX, summitY]) => summitY + Math.abs(x - summitX)));

export const terraced =
  (skyline: Skyline, step: number): Skyline =>
  (x) =>
    skyline(Math.floor(x / step) * step + Math.floor(step / 2));

export function land(scene: Pixmap, skyline: Skyline, color: Color, crest: Color = color): void {
  scene.paint((x, y) => (y < skyline(x) ? null : y === skyline(x) ? crest : color));
}

/** The strip that subjects stand on. */
export function ground(scene: Pixmap, crest: Color, soil: Color, speck: Color): void {
  land(scene, () => 39, soil, crest);
  for (let x = 1; x < SCENE_WIDTH; x += 5) scene.rect(x, 41 + ((x * 2) % 3), 2, 1, speck);
}

export function stars(scene: Pixmap, random: Random, lowest: number, color: Color): void {
  // One star in every third column keeps the stars from clumping.
  for (let x = 1; x < SCENE_WIDTH; x += 3) {
    scene.tint(x, random.between(1, lowest), color, random.pick([0.35, 0.55, 0.95]));
  }
}

export function glow(scene: Pixmap, x: number, y: number, radius: number, color: Color): void {
  scene.recolor((under, column, row) =>
    Math.hypot(column - x, row - y) <= radius ? mix(under, color, 0.16) : null,
  );
}

export function sun(scene: Pixmap, left: number, top: number, size: number, color: Color): void {
  const middle = (size - 1) / 2;
  glow(scene, left + middle, top + middle, size / 2 + 2, color);
  scene.draw(disc(size, color), left, top);
}

export const CLOUD = `
  ....###.....
  ..######.##.
  .###########
  ############`;

export const PINE = `
  ...#...
  ...#...
  ..###..
  ..###..
  .#####.
  ..###..
  .#####.
  #######
  ..###..
  .#####.
  #######
  #######
  ...#...
  ...#...`;
