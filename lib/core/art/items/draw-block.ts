import type { Color } from "../draw/color";
import { Pixmap } from "../draw/pixmap";
import { FACES } from "./blocks/faces";
import { TILES } from "./blocks/tiles";
import { darker, lighter, type Inks } from "./inks";

const SIDE = 16;

type Surface = (u: number, v: number) => string | undefined;

const asSurfaces = (drawings: Record<string, string>, zoom: number) =>
  Object.entries(drawings).map(([name, drawing]): [string, Surface] => {
    const rows = drawing.split(" ");
    const wrapped = (at: number, length: number) => Math.floor((at + SIDE) / zoom) % length;
    return [name, (u, v) => rows[wrapped(v, rows.length)]?.[wrapped(u, rows[0]?.length ?? 1)]];
  });

export const SURFACES = new Map([...asSurfaces(TILES, 1), ...asSurfaces(FACES, 2)]);

/** In "spots+rock", the rock shows wherever the spots have a dot. */
function inkAt(layers: string, u: number, v: number): string {
  const inks = layers.split("+").map((name) => SURFACES.get(name)?.(u, v));
  return inks.find((ink) => ink && ink !== ".") ?? "a";
}

function boxOf(text: string) {
  const words = text.trim().split(" ");
  const [left = 0, bottom = 0, back = 0, right = 0, top = 0, front = 0] = words.map(Number);
  return { left, bottom, back, right, top, front, ink: words[6] };
}

/**
 * Draws boxes seen from above a corner. `skin` names their surfaces as "top/side/front", where one
 * that is left out is the same as the one before.
 */
export function drawBlock(form: string, skin: string, inks: Inks): Pixmap {
  const boxes = form.split(",").map(boxOf);
  const [topSkin = "", sideSkin = topSkin, frontSkin = sideSkin] = skin.split("/");

  return new Pixmap(2 * SIDE, 2 * SIDE).paint((column, row): Color | null => {
    // The eye's ray meets the ground at (x, z), and gains one in each for each unit of height.
    const across = (column + 0.5 - SIDE) / 2;
    const [x, z] = [row + 0.5 - SIDE + across, row + 0.5 - SIDE - across];
    const [hit] = boxes
      .map((box) => ({ box, height: Math.min(box.top, box.right - x, box.front - z) }))
      .filter(({ box, height }) => height > Math.max(box.bottom, box.left - x, box.back - z))
      .sort((a, b) => b.height - a.height);
    if (!hit) return null;

    const { box, height } = hit;
    const colorAt = (layers: string, u: number, v: number) =>
      inks[box.ink ?? inkAt(layers, u, v)] ?? 0;
    if (height === box.top) {
      const isEdge = Math.min(box.right - x, box.front - z) - height < 1;
      return lighter(colorAt(topSkin, x + height, z + height), isEdge ? 0.3 : 0.1);
    }
    if (height === box.front - z)
      return darker(colorAt(frontSkin, x + height, SIDE - height), 0.08);
    return darker(colorAt(sideSkin, SIDE - z - height, SIDE - height), 0.32);
  });
}
