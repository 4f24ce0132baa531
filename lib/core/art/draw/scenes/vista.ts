import { mix, SHADOW, WHITE } from "../color";
import type { Pixmap } from "../pixmap";
import { silhouette } from "../shapes";
import { ground, hills, land, sky } from "./scenery";
import type { VistaArt } from "./vista-table";

export function drawVista(art: VistaArt): Pixmap {
  const [zenith, haze, ...details] = art.sky;
  const [skyline, distance, shape, color, soil] = art.land;
  const band = (amount: number) => mix(zenith, haze, amount);
  const scene = sky([zenith, band(0.25), band(0.5), band(0.75), haze], 30);
  for (const addDetail of details) addDetail(scene);
  land(scene, skyline, distance, mix(distance, WHITE, 0.25));
  land(scene, hills(36, 1.5, 30, 8), mix(distance, soil, 0.55));
  ground(scene, mix(soil, WHITE, 0.25), soil, mix(soil, SHADOW, 0.2));
  const flat = silhouette(shape, color);
  const landmark = flat
    .copy()
    .recolor((_, x, y) => (flat.has(x, y - 1) ? null : mix(color, WHITE, 0.2)));
  return scene
    .draw(landmark, -1, 39 - landmark.height)
    .draw(landmark.mirrored(), 39 - landmark.width, 42 - landmark.height);
}
