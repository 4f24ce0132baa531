import {
  GLASS,
  INHERIT,
  isCategory,
  PARENTS,
  settingOf,
  valueOf,
  type Category,
  type Kind,
  type Values,
} from "./settings";

/**
 * The words in an id from which the mod picks a category. The first match wins, so `rainbow_sword`
 * is a bow. The mod also uses the item's class and tags, which only the game knows, so our result
 * is a guess.
 */
const TELLING_WORDS: [Category, RegExp][] = [
  ["Crossbows", /crossbow/],
  ["Bows", /^(?!.*bowl).*bow/],
  ["Spears", /spear|pike|halberd|lance/],
  ["Tridents", /trident/],
  ["Maces", /mace|warhammer/],
  ["Shields", /shield/],
  ["Swords", /sword|katana|saber|sabre|blade|dagger|rapier|claymore|cutlass|glaive|scythe/],
  ["Elytra", /elytra|glider|wings/],
  ["Helmets", /helmet|crown|hood|mask|(^|_)cap(_|$)/],
  ["Chestplates", /chestplate|tunic|cuirass|^(?!.*wardrobe)(.*_)?robe(_|$)/],
  ["Leggings", /leggings|pants|greaves/],
  ["Boots", /boots|shoes|sabatons/],
  ["Armor", /armor/],
  ["Pickaxes", /pickaxe|mattock|drill/],
  ["Axes", /axe|hatchet|^(?!.*jigsaw)(saw$|.*(_saw$|saw_|chainsaw|buzzsaw))/],
  ["Shovels", /shovel|spade/],
  ["Hoes", /hoe|sickle/],
  ["Shears", /shears/],
  ["FishingRods", /fishing_rod/],
  ["Brushes", /brush/],
  ["FlintAndSteel", /flint_and_steel/],
  ["Tools", /wrench|tool/],
  ["Weapons", /weapon/],
];

export function guessCategory(id: string): Category {
  const path = id.slice(id.indexOf(":") + 1);
  return TELLING_WORDS.find(([, words]) => words.test(path))?.[0] ?? "Global";
}

const lineOf = (category: Category | null): Category[] =>
  category ? [category, ...lineOf(PARENTS[category])] : [];

export interface Effective {
  kind: Kind;
  /** For the kind "percent": the durability, as a percentage of the item's normal durability. */
  percent: number;
  /** The item or category that the value comes from. Null if the game's own durability applies. */
  from: string | null;
}

/**
 * The setting that applies to a category or an item, after inheritance. Unbreakable overrides
 * single use, which overrides a percent.
 */
export function effectiveOf(values: Values, subject: string, category?: Category): Effective {
  const line = isCategory(subject)
    ? lineOf(subject)
    : [subject, ...lineOf(category ?? guessCategory(subject))];
  const first = (kind: Kind) => line.find((one) => valueOf(values, settingOf(kind, one)));
  const from = first("percent") ?? null;
  const percent = from ? Number(valueOf(values, settingOf("percent", from))) : 100;
  const unbreakable = first("infinity");
  if (unbreakable) return { kind: "infinity", percent: INHERIT, from: unbreakable };
  const glass = percent === GLASS ? from : first("singleUse");
  return glass
    ? { kind: "singleUse", percent: GLASS, from: glass }
    : { kind: "percent", percent, from };
}

/** How the mod writes a percent in an item's tooltip. */
export function tooltipFigure(percent: number, format: string): string {
  const isWhole = percent > 100 && percent % 100 === 0;
  return format === "MULTIPLIER" || (format === "ADAPTIVE" && isWhole)
    ? `${percent / 100}x`
    : `${percent}%`;
}
