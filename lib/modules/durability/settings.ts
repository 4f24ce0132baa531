// What the Durability Multiplier mod can be told, and the game rule behind each setting.

export const FILE_NAME = "durability-multiplier.json";
export const FILE_VERSION = 2;
export const EMPTY_FILE = `{\n  "configVersion": ${FILE_VERSION}\n}\n`;

/** The mod ignores a larger file, and runs on its defaults. */
export const MAX_FILE_BYTES = 1024 * 1024;
export const MAX_ID_LENGTH = 200;
export const MAX_PERCENT = 2 ** 31 - 1;
export const INHERIT = 0;
export const GLASS = -1;

/** Each category with its parent, in the order of the tree. */
export const PARENTS = {
  Global: null,
  Weapons: "Global",
  Swords: "Weapons",
  Spears: "Weapons",
  Tridents: "Weapons",
  Maces: "Weapons",
  Bows: "Weapons",
  Crossbows: "Weapons",
  Tools: "Global",
  Pickaxes: "Tools",
  Axes: "Tools",
  Shovels: "Tools",
  Hoes: "Tools",
  Shears: "Tools",
  FishingRods: "Tools",
  Brushes: "Tools",
  FlintAndSteel: "Tools",
  Armor: "Global",
  Helmets: "Armor",
  Chestplates: "Armor",
  Leggings: "Armor",
  Boots: "Armor",
  Elytra: "Global",
  Shields: "Global",
} as const;

export type Category = keyof typeof PARENTS;

export const CATEGORIES = Object.keys(PARENTS) as Category[];

export const isCategory = (subject: string): subject is Category => Object.hasOwn(PARENTS, subject);

/** Version 1 had a whole multiplier for these. */
export const OLD_CATEGORIES = CATEGORIES.filter(
  (category) => PARENTS[category] !== "Tools" && PARENTS[category] !== "Armor",
);

export const KINDS = ["percent", "infinity", "singleUse"] as const;
export type Kind = (typeof KINDS)[number];

/** Where items have each kind of value. The alias is older, and counts where the other is silent. */
export const ITEM_MAPS = {
  percent: { map: "forcedPercentages", alias: "dynamicPercentages" },
  infinity: { map: "forcedInfinities", alias: "dynamicInfinities" },
  singleUse: { map: "forcedSingleUses", alias: "dynamicSingleUses" },
} as const;

export const TOOLTIP_FORMATS = ["ADAPTIVE", "PERCENTAGE", "MULTIPLIER"] as const;

export type Value = number | boolean | string;

/** By setting, and only those that are not at their default: two files that act alike are equal. */
export type Values = ReadonlyMap<string, Value>;

/** A category's setting has its key in the file, such as `percentBows`; an item's is `percent a:b`. */
export const settingOf = (kind: Kind, subject: string): string =>
  isCategory(subject) ? kind + subject : `${kind} ${subject}`;

/** Undefined for the tooltip's settings. */
export function partsOf(setting: string): { kind: Kind; subject: string } | undefined {
  const kind = KINDS.find((one) => setting.startsWith(one));
  return kind && { kind, subject: setting.slice(kind.length).trimStart() };
}

export const CATEGORY_SETTINGS = KINDS.flatMap((kind) => CATEGORIES.map((one) => kind + one));

export function defaultOf(setting: string): Value {
  if (setting === "percentGlobal") return 200;
  if (setting === "tooltipFormat") return "ADAPTIVE";
  return setting.startsWith("percent") ? INHERIT : setting === "showTooltip";
}

export const valueOf = (values: Values, setting: string): Value =>
  values.get(setting) ?? defaultOf(setting);

export const changesBetween = (before: Values, after: Values) =>
  [...new Set([...before.keys(), ...after.keys()])]
    .map((setting) => ({ setting, was: valueOf(before, setting), is: valueOf(after, setting) }))
    .filter(({ was, is }) => was !== is);

export const isItemId = (id: string): boolean =>
  id.length <= MAX_ID_LENGTH && /^[a-z\d_.-]+:[a-z\d_./-]+$/.test(id);

/** The mod leaves the items of `minecraft` and `c` to their categories. */
export const isModdedItem = (id: string): boolean => isItemId(id) && !/^(minecraft|c):/.test(id);

const snakeCase = (name: string) => name.replace(/\B[A-Z]/g, "_$&").toLowerCase();

/** Undefined for the tooltip's format, which only the file sets, and for what is no setting. */
export function ruleOf(setting: string): string | undefined {
  if (setting === "showTooltip") return "ig:dm_show_tooltip";
  const parts = partsOf(setting);
  if (!parts) return undefined;
  const { subject } = parts;
  const kind = snakeCase(parts.kind);
  if (isCategory(subject)) return `ig:dm_${kind}_${snakeCase(subject)}`;
  return isModdedItem(subject) ? `ig:${kind}_${subject.replace(":", "_")}` : undefined;
}

/** What each of these settings' game rules should be. Of ids that share one, the first set wins. */
export function rulesFor(values: Values, settings: Iterable<string>): Map<string, string> {
  const rules = new Map<string, string>();
  for (const setting of settings) {
    const rule = ruleOf(setting);
    if (rule) rules.set(rule, String(defaultOf(setting)));
  }
  for (const [setting, value] of [...values].reverse()) {
    const rule = ruleOf(setting);
    if (rule && rules.has(rule)) rules.set(rule, String(value));
  }
  return rules;
}

/** For each id that shares its game rules with another, one such other: `a_b:c` and `a:b_c`. */
export function collisionsAmong(ids: Iterable<string>): Map<string, string> {
  const [firsts, collisions] = [new Map<string, string>(), new Map<string, string>()];
  for (const id of ids) {
    const first = firsts.get(id.replace(":", "_"));
    if (first === undefined) firsts.set(id.replace(":", "_"), id);
    else if (first !== id) collisions.set(id, first).set(first, id);
  }
  return collisions;
}
