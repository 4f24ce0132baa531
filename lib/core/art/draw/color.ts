/** 0xrrggbb. */
export type Color = number;

export const WHITE: Color = 0xffffff;
/** Shadows lean to violet rather than black, which would muddy them. */
export const SHADOW: Color = 0x140c1e;

/** The six tones of one material, from its outline to its brightest highlight. */
export interface Ramp {
  ink: Color;
  dark: Color;
  shade: Color;
  base: Color;
  light: Color;
  glint: Color;
}

export const rgb = (red: number, green: number, blue: number): Color =>
  (Math.round(red) << 16) | (Math.round(green) << 8) | Math.round(blue);

export const channels = (color: Color): [number, number, number] => [
  (color >> 16) & 255,
  (color >> 8) & 255,
  color & 255,
];

export function mix(from: Color, to: Color, amount: number): Color {
  const [red, green, blue] = channels(from);
  const [toRed, toGreen, toBlue] = channels(to);
  const between = (start: number, end: number) => start + (end - start) * amount;
  return rgb(between(red, toRed), between(green, toGreen), between(blue, toBlue));
}

export function brightness(color: Color): number {
  const [red, green, blue] = channels(color);
  return (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
}

const wrapHue = (hue: number) => ((hue % 360) + 360) % 360;

export function hsl(hue: number, saturation: number, lightness: number): Color {
  const reach = saturation * Math.min(lightness, 1 - lightness);
  const channel = (offset: number) => {
    const sector = (offset + wrapHue(hue) / 30) % 12;
    return 255 * (lightness - reach * Math.max(-1, Math.min(sector - 3, 9 - sector, 1)));
  };
  return rgb(channel(0), channel(8), channel(4));
}

export function shiftHue(hue: number, target: number, degrees: number): number {
  const gap = wrapHue(target - hue + 180) - 180;
  return hue + Math.sign(gap) * Math.min(Math.abs(gap), degrees);
}

export const ramp = (
  ...[ink, dark, shade, base, light, glint]: [Color, Color, Color, Color, Color, Color]
): Ramp => ({ ink, dark, shade, base, light, glint });

/** Shadows turn towards blue and highlights towards yellow, as under a warm lamp. */
export function hueRamp(hue: number, saturation = 0.6): Ramp {
  const cooler = (degrees: number) => shiftHue(hue, 250, degrees);
  const warmer = (degrees: number) => shiftHue(hue, 55, degrees);
  // Greens and yellows look much brighter than blues of the same lightness.
  const glare = Math.max(0, brightness(hsl(hue, 1, 0.5)) - 0.4) * 0.25;
  return ramp(
    hsl(cooler(24), saturation * 0.9, 0.13),
    hsl(cooler(16), saturation * 0.9, 0.27 - glare / 2),
    hsl(cooler(8), saturation * 0.9, 0.4 - glare),
    hsl(hue, saturation, 0.53 - glare),
    hsl(warmer(10), Math.min(1, saturation * 1.2), 0.7 - glare),
    hsl(warmer(20), Math.min(1, saturation * 1.5), 0.9),
  );
}

/** Level 0 is the ink and 5 the glint; anything beyond is clamped. */
export function tone({ ink, dark, shade, base, light, glint }: Ramp, level: number): Color {
  return [ink, dark, shade, base, light][Math.max(0, Math.round(level))] ?? glint;
}
