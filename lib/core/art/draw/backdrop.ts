import { BACKDROPS } from "../theme";
import type { Pixmap } from "./pixmap";
import { generatedLandscape } from "./scenes/generated";
import { end, halloween, nether } from "./scenes/otherworld";
import { meadow, night, ocean } from "./scenes/overworld";
import { drawVista } from "./scenes/vista";
import { VISTAS } from "./scenes/vista-table";

export type Backdrop = (typeof BACKDROPS)[number];

const SCENES: Record<Backdrop, () => Pixmap> = { meadow, night, ocean, nether, end, halloween };

export const isBackdrop = (theme: string): theme is Backdrop =>
  BACKDROPS.some((backdrop) => backdrop === theme);

export function drawBackdrop(theme: string, vista?: string): Pixmap {
  if (!isBackdrop(theme)) return generatedLandscape(theme, vista);
  const [, art] = Object.entries(VISTAS).find(([name]) => name === vista) ?? [];
  return art ? drawVista(art) : SCENES[theme]();
}
