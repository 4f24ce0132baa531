import { Pixmap } from "../draw/pixmap";
import { darker, lighter, type Inks } from "./inks";

const IN_SHADE: Record<string, string> = { h: "a", l: "d", B: "c", T: "t", G: "g", S: "s", P: "p" };

/** A drawing that starts with a bar is only a left half. Its right half is in the shade. */
export function rowsOf(drawing: string): string[] {
  if (!drawing.startsWith("|")) return drawing.split(" ");
  const halves = drawing.slice(1).split(" ");
  const width = Math.max(...halves.map(({ length }) => length));
  return halves.map((half) => {
    const left = half.padEnd(width, ".");
    return (
      left +
      [...left]
        .reverse()
        .map((ink) => IN_SHADE[ink] ?? ink)
        .join("")
    );
  });
}

/** Doubles a drawing of up to 16 pixels a side, to match the blocks, and bevels its edges. */
export function drawSprite(drawing: string, inks: Inks): Pixmap {
  const rows = rowsOf(drawing);
  const flat = new Pixmap(32, 32).paint((x, y) => inks[rows[y >> 1]?.[x >> 1] ?? "."] ?? null);
  return flat.copy().recolor((color, x, y) => {
    if (!flat.has(x, y - 1) || !flat.has(x - 1, y)) return lighter(color, 0.16);
    return flat.has(x, y + 1) && flat.has(x + 1, y) ? null : darker(color, 0.14);
  });
}
