import type { Rarity } from "@/lib/platform/base/rarity";
import { hueRamp, tone, type Ramp } from "./color";
import { RARITY_RAMPS } from "./materials";
import { Pixmap } from "./pixmap";
import { shaded } from "./shapes";

export const CARD_WIDTH = 44;
export const CARD_HEIGHT = 60;

/** How many pixels lie between this one and the card's edge; negative in the cut corners. */
export function edgeDistance(x: number, y: number): number {
  const across = Math.min(x, CARD_WIDTH - 1 - x);
  const down = Math.min(y, CARD_HEIGHT - 1 - y);
  return Math.min(across, down, across + down - 2);
}

/** A blank bevelled card. A polished one catches diagonal streaks of light. */
export function drawSlab(material: Ramp, polished: boolean): Pixmap {
  return new Pixmap(CARD_WIDTH, CARD_HEIGHT).paint((x, y) => {
    const depth = edgeDistance(x, y);
    if (depth < 0) return null;
    if (depth === 0) return material.dark;
    const facesLight = Math.min(x, y) < Math.min(CARD_WIDTH - 1 - x, CARD_HEIGHT - 1 - y);
    const level = depth > 1 ? 3 : facesLight ? 4 : 2;
    const inStreak = polished && [0, 1, 2, 3, 5].includes((x + y + 14) % 31);
    return tone(material, inStreak ? level + 1 : level);
  });
}

interface Ornaments {
  topCorner: string;
  bottomCorner: string;
  crest?: string;
  clasp?: string;
}

const ORNAMENTS: Record<Rarity, Ornaments> = {
  COMMON: { topCorner: ".... .... .... ...3", bottomCorner: "." },
  RARE: {
    topCorner: `
      ........
      ..55541.
      .5544431
      .5455330
      .545330.
      .44330..
      .1330...
      ..10....`,
    bottomCorner: "...0... ...30.. ...430. ...4430",
  },
  EPIC: {
    topCorner: `
      ..........
      ..5555441.
      .550044431
      .50fe03330
      .50ed0200.
      .440030...
      .44320....
      .4430.....
      .1330.....
      ..10......`,
    bottomCorner: "..10.... .1430... .44300.. .453430. .4444430",
    crest: `
      ..14555541..
      .1445005431.
      13340fe04331
      .0030ed0300.
      ...030030...
      ....0320....
      .....00.....`,
    clasp: ".1... 1541. 45430 44320 1320. .1...",
  },
  LEGENDARY: {
    topCorner: `
      .155541.....
      155444541...
      55400445431.
      540fe0433430
      540ed030030.
      4440030..0..
      154430......
      .4530.......
      .1430.......
      ..3430......
      ..130.......
      ...0........`,
    bottomCorner: `
      ...0......
      ..140.....
      .14530....
      .4430.0...
      .4540040..
      .44454530.
      .454444430`,
    crest: `
      .1111111111111111.
      .0550005544000440.
      .054405feed304430.
      .054544eddc344330.
      ..044444cc443330..
      ..03333333332220..
      ...000000000000...`,
    clasp: ".11... 15540. 54fe30 44dc20 13320. .11...",
  },
};

const JEWELS: Partial<Record<Rarity, Ramp>> = {
  EPIC: hueRamp(170, 0.85),
  LEGENDARY: hueRamp(352, 0.8),
};

/** Draws the metalwork that overlaps the picture. `sill` is the first row below the picture. */
export function drawOrnaments(rarity: Rarity, sill: number): Pixmap {
  const { topCorner, bottomCorner, crest, clasp } = ORNAMENTS[rarity];
  const piece = (art: string) => shaded(art, RARITY_RAMPS[rarity], JEWELS[rarity]);
  const foot = piece(bottomCorner);
  const layer = new Pixmap(CARD_WIDTH, CARD_HEIGHT)
    .drawPair(piece(topCorner), 0, 0)
    .drawPair(foot, 0, sill - foot.height);
  if (crest) layer.drawCentered(piece(crest), 0);
  if (clasp) layer.drawPair(piece(clasp), 0, 23);
  return layer;
}
