import { mixColors, toRgb } from "./colors";

export const WCAG_AA_CONTRAST = 4.5;

export function luminance(color: string): number {
  const linear = (channel: number) => {
    const value = channel / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  };
  const [red, green, blue] = toRgb(color);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

export function contrast(color: string, background: string): number {
  const ratio = (luminance(color) + 0.05) / (luminance(background) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** Lightens a colour, keeping its hue, until it is legible on a dark background. */
export function legibleOn(background: string, color: string): string {
  for (let step = 0; step < 20; step++) {
    const lightened = mixColors(color, "#ffffff", step / 20);
    if (contrast(lightened, background) >= WCAG_AA_CONTRAST) return lightened;
  }
  return "#ffffff";
}
