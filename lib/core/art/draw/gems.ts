import type { Rarity } from "@/lib/platform/base/rarity";
import { RARITY_RAMPS } from "./materials";
import { Pixmap } from "./pixmap";
import { shaded } from "./shapes";

const STUD = `
  ..4444..
  .455443.
  45544332
  45443332
  44433322
  .333222.
  ..2222..`;

const DIAMOND = `
  ...5...
  ..554..
  .55444.
  5555433
  .44332.
  ..432..
  ...3...`;

const TRIANGLE = `
  ...54...
  ..5543..
  ..5443..
  .554433.
  .544333.
  54433332
  43322222`;

const STAR = `
  ...5...
  ..554..
  5555443
  .45443.
  ..443..
  .43.33.
  .3...2.`;

/** The gems' shape and number both show the rarity, for players who cannot tell colours apart. */
const GEMS: Record<Rarity, { art: string; count: number; gap: number }> = {
  COMMON: { art: STUD, count: 1, gap: 0 },
  RARE: { art: DIAMOND, count: 2, gap: 2 },
  EPIC: { art: TRIANGLE, count: 3, gap: 1 },
  LEGENDARY: { art: STAR, count: 4, gap: 2 },
};

export function drawGems(rarity: Rarity): Pixmap {
  const { art, count, gap } = GEMS[rarity];
  const gem = shaded(art, RARITY_RAMPS[rarity]);
  const row = new Pixmap(count * (gem.width + gap) - gap, gem.height);
  for (let index = 0; index < count; index++) row.draw(gem, index * (gem.width + gap), 0);
  return row;
}

/** Draws the gems in a dark slot nine rows high. An engraved line fills any room at the sides. */
export function drawGemPlate(rarity: Rarity): Pixmap {
  const { ink, dark, shade } = RARITY_RAMPS[rarity];
  const gems = drawGems(rarity);
  const plate = new Pixmap(38, 9).rect(1, 0, 36, 9, ink).rect(0, 1, 38, 7, ink);
  const ruleLength = (plate.width - gems.width) / 2 - 5;
  if (ruleLength > 1) {
    const rule = new Pixmap(ruleLength, 1).rect(0, 0, ruleLength, 1, dark);
    plate.drawPair(rule.rect(ruleLength - 3, 0, 3, 1, shade), 3, 4);
  }
  return plate.drawCentered(gems, 1);
}
