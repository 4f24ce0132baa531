import type { Ramp } from "../color";
import { STONE } from "../materials";
import { Pixmap } from "../pixmap";
import type { Random } from "../random";
import { bevel, lathe, profile, sphere } from "../shapes";

export interface RelicStyle {
  random: Random;
  metal: Ramp;
  jewel: Ramp;
}

export type RelicFamily = (style: RelicStyle) => Pixmap;

/** An empty canvas for a relic, the same size as a portrait. */
export const stage = (): Pixmap => new Pixmap(36, 40);

export const repeat = (halfWidth: number, rows: number): number[] =>
  new Array<number>(rows).fill(halfWidth);

export const turned = (halfWidths: number[], material: Ramp): Pixmap =>
  lathe(halfWidths, material).outlined(material.ink);

export const plate = (halfWidths: number[], material: Ramp): Pixmap =>
  bevel(profile(halfWidths), material).outlined(material.ink);

export const bead = (size: number, material: Ramp): Pixmap =>
  sphere(size, material).outlined(material.ink);

/** A stage with two stone steps, whose top outline is on row 33. */
export const pedestal = (): Pixmap =>
  stage()
    .drawCentered(plate(repeat(13, 3), STONE), 36)
    .drawCentered(plate(repeat(10, 3), STONE), 33);
