import { mix, SHADOW, tone, WHITE, type Color, type Ramp } from "./color";
import { CARD_HEIGHT, CARD_WIDTH } from "./frame";
import { Pixmap } from "./pixmap";

/** The opening animation tears this many rows off the top. */
export const SEAM_HEIGHT = 8;

const fromEnd = (y: number) => Math.min(y, CARD_HEIGHT - 1 - y);
const fromSide = (x: number) => Math.min(x, CARD_WIDTH - 1 - x);

/** The flat seams stay wide, while the cards inside pull the sides in. */
function sideInset(y: number): number {
  const depth = fromEnd(y);
  if (y === SEAM_HEIGHT - 1) return 3;
  if (depth < SEAM_HEIGHT + 1) return 1;
  return depth < SEAM_HEIGHT + 5 ? 2 : 3;
}

function seamColor(seam: Ramp, x: number, y: number): Color | null {
  const depth = fromEnd(y);
  const tooth = x % 3;
  if (depth === 0 && tooth !== 2) return null;
  if (depth === SEAM_HEIGHT - 1) return y === depth && x % 4 < 2 ? seam.glint : seam.dark;
  const shine = x > 6 && x < 16 ? 1 : x > 35 ? -1 : 0;
  if (depth === SEAM_HEIGHT - 2) return tone(seam, 3 + shine);
  if (depth === 1 && tooth === 0) return seam.dark;
  return tone(seam, 2 + tooth + shine);
}

/** Shades the printed colour so that the wrapper looks like a full pouch, creased at the seams. */
function pouchColor(print: Color, x: number, y: number): Color {
  const side = fromSide(x) - sideInset(y);
  const depth = fromEnd(y) - SEAM_HEIGHT;
  const isLeft = x < CARD_WIDTH / 2;
  if (side === 0) return mix(print, SHADOW, isLeft ? 0.3 : 0.5);
  if (depth < 4 && fromSide(x) === depth + 4) return mix(print, SHADOW, 0.3);
  if (depth < 4 && fromSide(x) === depth + 5) return mix(print, WHITE, 0.35);
  if (isLeft && side === 2 && depth > 3) return mix(print, WHITE, 0.45);
  if (isLeft && side <= 3) return mix(print, WHITE, 0.14);
  if (!isLeft && side <= 2) return mix(print, SHADOW, 0.25);
  if (depth < 2) return y < CARD_HEIGHT / 2 ? mix(print, WHITE, 0.2) : mix(print, SHADOW, 0.25);
  const inGlare = [22, 23, 24, 25, 28].includes(x + y);
  return inGlare ? mix(print, WHITE, 0.22) : print;
}

/** A sealed wrapper; `printAt` is given coordinates measured from its centre. */
export function drawFoil(seam: Ramp, printAt: (dx: number, dy: number) => Color): Pixmap {
  return new Pixmap(CARD_WIDTH, CARD_HEIGHT).paint((x, y) => {
    if (fromSide(x) < sideInset(y)) return null;
    if (fromEnd(y) < SEAM_HEIGHT) return seamColor(seam, x, y);
    return pouchColor(printAt(x - (CARD_WIDTH - 1) / 2, y - (CARD_HEIGHT - 1) / 2), x, y);
  });
}
