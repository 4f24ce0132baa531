export type Rgb = readonly [red: number, green: number, blue: number];

/** In the order of their legacy codes, 0 to f. */
export const NAMED_COLORS = new Map([
  ["black", "#000000"],
  ["dark_blue", "#0000aa"],
  ["dark_green", "#00aa00"],
  ["dark_aqua", "#00aaaa"],
  ["dark_red", "#aa0000"],
  ["dark_purple", "#aa00aa"],
  ["gold", "#ffaa00"],
  ["gray", "#aaaaaa"],
  ["dark_gray", "#555555"],
  ["blue", "#5555ff"],
  ["green", "#55ff55"],
  ["aqua", "#55ffff"],
  ["red", "#ff5555"],
  ["light_purple", "#ff55ff"],
  ["yellow", "#ffff55"],
  ["white", "#ffffff"],
]);

export const legacyColor = (code: string): string | undefined =>
  [...NAMED_COLORS.values()][parseInt(code, 16)];

/** A colour name or `#rrggbb`, as `#rrggbb`. */
export function parseColor(text: string): string | undefined {
  const name = text.toLowerCase().replace("grey", "gray");
  return /^#[0-9a-f]{6}$/.test(name) ? name : NAMED_COLORS.get(name);
}

export function toRgb(hex: string): Rgb {
  const value = parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

export const toHex = (channels: readonly number[]): string =>
  `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;

export function mixColors(from: string, to: string, share: number): string {
  const target = toRgb(to);
  return toHex(
    toRgb(from).map((start, index) => Math.round(start + share * ((target[index] ?? 0) - start))),
  );
}

/** The fully saturated colour at a hue from 0 to 1. */
export function hueColor(hue: number): string {
  const channel = (offset: number) => {
    const sector = (offset + hue * 6) % 6;
    return Math.floor(255 * (1 - Math.max(0, Math.min(sector, 4 - sector, 1))));
  };
  return toHex([channel(5), channel(3), channel(1)]);
}
