// The settings of the Durability Multiplier mod, and the game rule behind each.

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

/** The categories for which version 1 of the file had a whole-number `multiplier` key. */
export const OLD_CATEGORIES = CATEGORIES.filter(
  (category) => PARENTS[category] !== "Tools" && PARENTS[category] !== "Armor",
);

export const KINDS = ["percent", "infinity", "singleUse"] as const;
export type Kind = (typeof KINDS)[number];

/**
 * The file's keys that hold each kind of value for items. `alias` is an older key, which counts
 * only for items that `map` lacks.
 */
export const ITEM_MAPS = {
  percent: { map: "forcedPercentages", alias: "dynamicPercentages" },
  infinity: { map: "forcedInfinities", alias: "dynamicInfinities" },
  singleUse: { map: "forcedSingleUses", alias: "dynamicSingleUses" },
} as const;

export const TOOLTIP_FORMATS = ["ADAPTIVE", "PERCENTAGE", "MULTIPLIER"] as const;

export type Value = number | boolean | string;

/**
 * A file's values, by setting. Defaults are left out, so two files with the same effect have equal
 * `Values`.
 */
export type Values = ReadonlyMap<string, Value>;

/**
 * The name of a setting. For a category it is the file's key, such as `percentBows`. For an item it
 * is the kind and the id, such as `percent mymod:drill`.
 */
export const settingOf = (kind: Kind, subject: string): string =>
  isCategory(subject) ? kind + subject : `${kind} ${subject}`;

/** The reverse of `settingOf`. Undefined for the tooltip's settings. */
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

/** Items in the `minecraft` and `c` namespaces have no settings of their own, only categories. */
export const isModdedItem = (id: string): boolean => isItemId(id) && !/^(minecraft|c):/.test(id);

const snakeCase = (name: string) => name.replace(/\B[A-Z]/g, "_$&").toLowerCase();

/**
 * The game rule behind a setting. Undefined for an unknown setting, and for `tooltipFormat`, which
 * only the file can set.
 */
export function ruleOf(setting: string): string | undefined {
  if (setting === "showTooltip") return "ig:dm_show_tooltip";
  const parts = partsOf(setting);
  if (!parts) return undefined;
  const { subject } = parts;
  const kind = snakeCase(parts.kind);
  if (isCategory(subject)) return `ig:dm_${kind}_${snakeCase(subject)}`;
  return isModdedItem(subject) ? `ig:${kind}_${subject.replace(":", "_")}` : undefined;
}

/**
 * The value that each setting's game rule should have. If two item ids share a rule, the one that
 * comes first in `values` wins.
 */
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

/**
 * Maps each id that shares its game rules to one of the ids that it shares them with. For example,
 * `a_b:c` and `a:b_c` both use `ig:percent_a_b_c`.
 */
export function collisionsAmong(ids: Iterable<string>): Map<string, string> {
  const [firsts, collisions] = [new Map<string, string>(), new Map<string, string>()];
  for (const id of ids) {
    const first = firsts.get(id.replace(":", "_"));
    if (first === undefined) firsts.set(id.replace(":", "_"), id);
    else if (first !== id) collisions.set(id, first).set(first, id);
  }
  return collisions;
}
