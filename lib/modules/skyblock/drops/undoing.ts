import { fullId } from "./ids";

/** Work that takes a crafted item apart, so that it can be crafted again from the same materials. */
export interface Undoer {
  statistic: "crafted" | "mined";
  id: string;
  /** How many of the item each one that the statistic counts has used up. */
  items: number;
}

const NINE_MAKE_ONE = Object.entries({
  bone_meal: "bone_block",
  coal: "coal_block",
  copper_ingot: "copper_block",
  copper_nugget: "copper_ingot",
  diamond: "diamond_block",
  dried_kelp: "dried_kelp_block",
  emerald: "emerald_block",
  gold_ingot: "gold_block",
  gold_nugget: "gold_ingot",
  iron_ingot: "iron_block",
  iron_nugget: "iron_ingot",
  lapis_lazuli: "lapis_block",
  netherite_ingot: "netherite_block",
  raw_copper: "raw_copper_block",
  raw_gold: "raw_gold_block",
  raw_iron: "raw_iron_block",
  redstone: "redstone_block",
  resin_clump: "resin_block",
  slime_ball: "slime_block",
  wheat: "hay_block",
});

/** Each recipe that another one reverses, as the part, the whole, and how many parts make it. */
const PAIRS = [
  ...NINE_MAKE_ONE.map(([part, whole]) => [part, whole, 9] as const),
  ["honey_bottle", "honey_block", 4] as const,
].map(([part, whole, parts]) => ({ part: fullId(part), whole: fullId(whole), parts }));

/** Breaking one of these can give back all that it was made of. */
const BROKEN_BACK = ["clay", "snow_block", "glowstone", "melon"].map(fullId);

/** Empty for most items, whose materials are gone for good. */
export function undoersOf(written: string): Undoer[] {
  const item = fullId(written);
  if (BROKEN_BACK.includes(item)) return [{ statistic: "mined", id: item, items: 1 }];
  return PAIRS.flatMap(({ part, whole, parts }): Undoer[] => {
    if (item === part) return [{ statistic: "crafted", id: whole, items: parts }];
    return item === whole ? [{ statistic: "crafted", id: part, items: 1 / parts }] : [];
  });
}
