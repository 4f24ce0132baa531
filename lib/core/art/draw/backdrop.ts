import { BACKDROPS } from "../theme";
import type { Pixmap } from "./pixmap";
import { generatedLandscape } from "./scenes/generated";
import { end, halloween, nether } from "./scenes/otherworld";
import { meadow, night, ocean } from "./scenes/overworld";

export type Backdrop = (typeof BACKDROPS)[number];

const SCENES: Record<Backdrop, () => Pixmap> = { meadow, night, ocean, nether, end, halloween };

export const isBackdrop = (theme: string): theme is Backdrop =>
  BACKDROPS.some((backdrop) => backdrop === theme);

export function drawBackdrop(theme: string): Pixmap {
  return isBackdrop(theme) ? SCENES[theme]() : generatedLandscape(theme);
}
