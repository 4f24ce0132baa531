import type { Rarity } from "@/lib/platform/base/rarity";
import { isBackdrop, type Backdrop } from "./backdrop";
import { addCharge } from "./charges";
import { hueRamp, mix, ramp, type Ramp } from "./color";
import { drawCount } from "./digits";
import { drawEmblem } from "./emblems";
import { drawFoil, SEAM_HEIGHT } from "./foil";
import { drawGems } from "./gems";
import { GOLD, PAPER, RARITY_RAMPS, SILVER } from "./materials";
import { Pixmap } from "./pixmap";
import { Random } from "./random";
import { themeHue } from "./scenes/generated";
import { bevel, disc, onRay, profile, shaded, sparkle } from "./shapes";

const FOILS: Record<Backdrop, Ramp> = {
  meadow: ramp(0x12301e, 0x226036, 0x388c40, 0x5cb44a, 0x9cdc6a, 0xeaffc4),
  night: ramp(0x10142e, 0x1f2a5c, 0x30428a, 0x4660ae, 0x8098dc, 0xdce6ff),
  ocean: ramp(0x08263e, 0x10527c, 0x1a7cac, 0x28a6cc, 0x74d8e8, 0xdcfcff),
  nether: ramp(0x2a0a12, 0x5c141c, 0x8e2022, 0xc0362a, 0xf0783c, 0xffd8a0),
  end: ramp(0x180e2c, 0x35215c, 0x523488, 0x744cb0, 0xb088dc, 0xf0e2ff),
  halloween: ramp(0x241032, 0x4c2060, 0xb04a24, 0xe87424, 0xffa848, 0xffe8b4),
};

export const themeFoil = (theme: string): Ramp =>
  isBackdrop(theme) ? FOILS[theme] : hueRamp(themeHue(theme), 0.52);

function drawMedal(theme: string, foil: Ramp): Pixmap {
  const medal = bevel(disc(26), PAPER).drawCentered(disc(22, foil.ink), 2);
  if (isBackdrop(theme)) {
    const emblem = drawEmblem(theme);
    medal.drawCentered(emblem, Math.floor((medal.height - emblem.height) / 2));
  } else {
    addCharge(medal, medal.height / 2, new Random(`emblem:${theme}`), GOLD);
  }
  return medal.outlined(foil.dark);
}

export function drawPack({ theme }: { theme: string }): Pixmap {
  const foil = themeFoil(theme);
  const pack = drawFoil(foil, (dx, dy) => {
    const chevron = dy + Math.abs(dx) / 2;
    if (chevron > 19) return foil.dark;
    if (chevron > 17) return foil.light;
    return onRay(dx, dy + 2, 10) ? foil.base : mix(foil.base, foil.shade, 0.7);
  });
  pack.drawCentered(drawMedal(theme, foil), 13);
  sparkle(pack, 35, 14, 2, foil.glint);
  return pack;
}

export interface BoosterArt {
  theme: string | null;
  seed: string;
  /** How many cards the booster holds, from 1 to 9. */
  cards: number;
  guaranteed: Rarity | null;
}

const SIDE_CARD = `
  ......4444
  ..44444ddd
  4444dddddd
  44dddddddd
  44dddddddd
  .4ddddeddd
  .44ddefedd
  .44dddeddd
  ..4ddddddd
  ..44dddddd
  ..44dddddd
  ...4dddddd
  ...44ddddd
  ...44ddddd
  ....4dddd3
  ....443333
  ....333...`;

const CROWN = `
  5....54....4
  54..5443..43
  544544434433
  .4444ed4332.
  .3333333222.`;

export function boosterFoil({ theme, seed, guaranteed }: BoosterArt): Ramp {
  if (theme !== null) return themeFoil(theme);
  return guaranteed ? RARITY_RAMPS[guaranteed] : hueRamp(themeHue(seed), 0.62);
}

/** A hand of cards, with the count on the one in front. */
function drawHand(cards: number, foil: Ramp, trim: Ramp): Pixmap {
  const front = bevel(profile([6, ...new Array<number>(18).fill(7), 6]), trim)
    .rect(2, 2, 10, 16, PAPER.light)
    .drawCentered(drawCount(cards, foil.ink), 5);
  const hand = new Pixmap(34, 23);
  if (cards > 1) hand.drawPair(shaded(SIDE_CARD, trim, foil).outlined(foil.ink), 0, 3);
  return hand.drawCentered(front.outlined(foil.ink), 0);
}

/** A small card that bears the count. */
const drawCountTag = (cards: number, foil: Ramp, trim: Ramp): Pixmap =>
  bevel(profile([4, ...new Array<number>(12).fill(5), 4]), trim)
    .rect(1, 1, 8, 12, PAPER.light)
    .drawCentered(drawCount(cards, foil.ink), 2)
    .outlined(foil.ink);

function drawFeatured(art: BoosterArt, creature: Pixmap, foil: Ramp, trim: Ramp): Pixmap {
  const booster = drawFoil(trim, (dx, dy) => {
    const isLit = onRay(dx, dy + 2, 10);
    if (Math.hypot(dx, dy + 2) < 19) return isLit ? foil.light : foil.base;
    return isLit ? foil.base : foil.shade;
  });
  // The creature stays below the seam, so that tearing the wrapper does not behead it.
  booster.drawCentered(creature, SEAM_HEIGHT);
  const ribbon = new Pixmap(42, 11).rect(0, 0, 42, 11, trim.light).rect(0, 1, 42, 9, foil.ink);
  if (art.guaranteed) {
    booster.drawCentered(ribbon.drawCentered(drawGems(art.guaranteed), 2), 46);
    return booster.draw(drawCountTag(art.cards, foil, trim), 32, 32);
  }
  for (const x of [7, 34]) sparkle(ribbon, x, 5, 2, trim.light);
  return booster.drawCentered(ribbon, 46).drawCentered(drawCountTag(art.cards, foil, trim), 43);
}

/** Without a `creature` to feature, the wrapper shows a hand of cards. */
export function drawBooster(art: BoosterArt, creature: Pixmap | null = null): Pixmap {
  const foil = boosterFoil(art);
  const trim = foil === RARITY_RAMPS.COMMON ? SILVER : GOLD;
  if (creature) return drawFeatured(art, creature, foil, trim);
  const booster = drawFoil(trim, (dx, dy) => {
    const fromRibbon = art.guaranteed ? Math.abs(dy - 14.5) : Infinity;
    if (fromRibbon <= 5) return fromRibbon === 5 ? trim.base : foil.ink;
    if (Math.hypot(dx, dy + 2) < 15) return onRay(dx, dy + 2, 10) ? foil.light : foil.base;
    return onRay(dx, dy + 2, 10) ? mix(foil.shade, foil.dark, 0.35) : foil.dark;
  });
  const top = art.guaranteed ? 9 : 13;
  booster.drawCentered(shaded(CROWN, trim, foil).outlined(foil.ink), top);
  booster.drawCentered(drawHand(art.cards, foil, trim), top + 6);
  if (art.guaranteed) {
    booster.drawCentered(drawGems(art.guaranteed), 41);
  } else {
    sparkle(booster, 31, 46, 1, trim.light);
    sparkle(booster, 12, 45, 2, trim.light);
  }
  sparkle(booster, 35, 14, 2, trim.light);
  sparkle(booster, 9, 15, 1, trim.light);
  return booster;
}
