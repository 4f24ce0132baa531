import { brightness, mix, WHITE, type Color } from "./color";
import type { Pixmap } from "./pixmap";
import type { Random } from "./random";
import { sparkle } from "./shapes";

const SPECTRUM = [0xff8ad8, 0xffb08a, 0xfff08a, 0x8af5b8, 0x6ee4ff, 0x8aa8ff, 0xc88aff] as const;

export const spectrum = (band: number): Color =>
  SPECTRUM[Math.floor(band) % SPECTRUM.length] ?? SPECTRUM[0];

/** Pearly foil that keeps the light and shade of the metal under it. */
export function iridescent(metal: Color, x: number, y: number): Color {
  const foil = spectrum((x + y) / 4);
  const light = brightness(metal);
  return light < 0.5 ? mix(foil, 0x4a2cb0, 0.52 - light) : mix(foil, WHITE, light - 0.5);
}

/** Two slanted rainbow reflections, placed where subjects leave the backdrop showing. */
export function addSheen(scene: Pixmap): void {
  scene.recolor((color, x, y) => {
    const across = (x + y + 40) % 48;
    return across < SPECTRUM.length * 2 ? mix(color, spectrum(across / 2), 0.55) : null;
  });
}

/** The sparkles straddle the frame, so that none lands on the subject's face. */
export function addSparkles(card: Pixmap, random: Random): void {
  sparkle(card, 39, random.between(12, 17), 3, 0xbff6ff);
  sparkle(card, 4, random.between(34, 40), 2, 0xffd0f4);
  sparkle(card, 5, random.between(13, 17), 1, 0xfff3b0);
  sparkle(card, 39, random.between(33, 40), 1, 0xd0ffe0);
}
