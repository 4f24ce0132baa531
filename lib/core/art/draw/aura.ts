import { mix, type Color } from "./color";
import { spectrum } from "./holo";
import { GOLD, RARITY_RAMPS } from "./materials";
import type { Pixmap } from "./pixmap";
import { onRay } from "./shapes";

const RAY_COUNT = 10;
/** A deeper gold than the frame's, because pale yellow turns muddy on a dark sky. */
const SUNLIGHT = 0xffc03c;

function aroundSubject(
  scene: Pixmap,
  change: (color: Color, dx: number, dy: number) => Color | null,
): void {
  scene.recolor((color, x, y) => change(color, x - (scene.width - 1) / 2, y - 22));
}

export function addHalo(scene: Pixmap): void {
  const { light, glint } = RARITY_RAMPS.EPIC;
  aroundSubject(scene, (color, dx, dy) => {
    const distance = Math.hypot(dx, dy);
    if (distance > 17.5) return null;
    return distance > 16.4 ? mix(color, glint, 0.6) : mix(color, light, 0.3);
  });
}

export function addSunburst(scene: Pixmap, holo: boolean): void {
  aroundSubject(scene, (color, dx, dy) => {
    const distance = Math.hypot(dx, dy);
    if (distance < 11) return mix(color, GOLD.light, 0.8);
    if (!onRay(dx, dy, RAY_COUNT)) return null;
    const ray = Math.round((Math.atan2(dx, dy) / (2 * Math.PI) + 0.5) * RAY_COUNT) % RAY_COUNT;
    return mix(color, holo ? spectrum(ray) : SUNLIGHT, distance < 18 ? 0.78 : 0.58);
  });
}
