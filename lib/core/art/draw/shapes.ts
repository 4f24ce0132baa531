import { tone, WHITE, type Color, type Ramp } from "./color";
import { Pixmap } from "./pixmap";

type Palette = Readonly<Record<string, Color>>;

/**
 * Turns rows of characters, separated by any whitespace, into pixels. A character that is not in
 * the palette leaves its pixel empty.
 */
export function grid(art: string, palette: Palette): Pixmap {
  const rows = art.trim().split(/\s+/);
  const width = Math.max(...rows.map((row) => row.length));
  return new Pixmap(width, rows.length).paint((x, y) => palette[rows[y]?.[x] ?? ""] ?? null);
}

export const silhouette = (art: string, color: Color = WHITE): Pixmap => grid(art, { "#": color });

/** A grid in which 0 to 5 are the tones of `material`, and a to f are the tones of `accent`. */
export function shaded(art: string, material: Ramp, accent: Ramp = material): Pixmap {
  const tones = (symbols: string, source: Ramp) =>
    [...symbols].map((symbol, level) => [symbol, tone(source, level)] as const);
  return grid(art, Object.fromEntries([...tones("012345", material), ...tones("abcdef", accent)]));
}

/** A square picture painted from coordinates measured from its centre. */
function radial(size: number, colorAt: (dx: number, dy: number) => Color | null): Pixmap {
  const middle = (size - 1) / 2;
  return new Pixmap(size, size).paint((x, y) => colorAt(x - middle, y - middle));
}

export const disc = (size: number, color: Color = WHITE): Pixmap =>
  radial(size, (dx, dy) => (Math.hypot(dx, dy) <= size / 2 ? color : null));

/** Shades a flat shape as a raised plate lit from the top left. */
export function bevel(shape: Pixmap, material: Ramp): Pixmap {
  return new Pixmap(shape.width, shape.height).paint((x, y) => {
    if (!shape.has(x, y)) return null;
    const lit = Number(!shape.has(x - 1, y)) + Number(!shape.has(x, y - 1));
    const unlit = Number(!shape.has(x + 1, y)) + Number(!shape.has(x, y + 1));
    return tone(material, 3 + Math.max(-1, lit - unlit));
  });
}

export const embossed = (art: string, material: Ramp): Pixmap =>
  bevel(silhouette(art), material).outlined(material.ink);

export function sphere(size: number, material: Ramp): Pixmap {
  return disc(size).recolor((_, x, y) => {
    const fromLight = Math.hypot((x + 0.5) / size - 0.35, (y + 0.5) / size - 0.32);
    return tone(material, 5 - [0.11, 0.26, 0.48, 0.66].filter((edge) => fromLight > edge).length);
  });
}

/** A symmetric shape from the half-width of each of its rows. */
export function profile(halfWidths: readonly number[]): Pixmap {
  const widest = Math.max(...halfWidths);
  const shape = new Pixmap(widest * 2, halfWidths.length);
  halfWidths.forEach((half, y) => shape.rect(widest - half, y, half * 2, 1, WHITE));
  return shape;
}

/** A profile shaded to look round, like an object made on a lathe. */
export function lathe(halfWidths: readonly number[], material: Ramp): Pixmap {
  const shape = profile(halfWidths);
  return shape.recolor((_, x, y) => {
    const across = (x + 0.5 - shape.width / 2) / (halfWidths[y] ?? 1);
    if (across < -0.82) return material.base;
    if (across < -0.45 && across > -0.66) return material.glint;
    if (across < -0.2) return material.light;
    if (across < 0.4) return material.base;
    return across < 0.82 ? material.shade : material.dark;
  });
}

/** A four-pointed twinkle with a white heart. */
export function sparkle(target: Pixmap, x: number, y: number, reach: number, color: Color): void {
  target.rect(x - reach, y, reach * 2 + 1, 1, color).rect(x, y - reach, 1, reach * 2 + 1, color);
  const heart = Math.max(0, reach - 1);
  target.rect(x - heart, y, heart * 2 + 1, 1, WHITE).rect(x, y - heart, 1, heart * 2 + 1, WHITE);
}

/** Whether a direction falls on one of `count` rays, the first of which points straight up. */
export const onRay = (dx: number, dy: number, count: number): boolean =>
  Math.cos(Math.atan2(dx, -dy) * count) > 0;
