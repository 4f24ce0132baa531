import { foldedMatcher, foldText } from "@/module-kit/shared";
import { effectiveOf, guessCategory } from "./effective";
import type { KnownItem } from "./items";
import {
  collisionsAmong,
  isModdedItem,
  KINDS,
  PARENTS,
  settingOf,
  type Category,
  type Values,
} from "./settings";

export interface ItemRow extends KnownItem {
  mod: string;
  category: Category;
  /** Another item id that maps to the same game rule names, if there is one. */
  collidesWith: string | undefined;
  words: string;
}

/** The items that servers have reported and those that the file names, by id. */
export function itemRows(reported: readonly KnownItem[], inFile: readonly string[]): ItemRow[] {
  const items = new Map(reported.map((item) => [item.id, item]));
  for (const id of inFile) {
    if (!items.has(id) && isModdedItem(id))
      items.set(id, { id, name: null, maxDamage: null, servers: [] });
  }
  const collisions = collisionsAmong(items.keys());
  return [...items.values()]
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .map((item) => ({
      ...item,
      mod: item.id.slice(0, item.id.indexOf(":")),
      category: guessCategory(item.id),
      collidesWith: collisions.get(item.id),
      words: item.name ? `${item.id} ${foldText(item.name)}` : item.id,
    }));
}

export const STATES = [
  "own",
  "inherited",
  "infinity",
  "singleUse",
  "collision",
  "unreported",
] as const;

export const NO_FILTERS = { search: "", mod: "", category: "", state: "", server: "" };
export type Filters = typeof NO_FILTERS;

function hasState(row: ItemRow, state: string, values: Values): boolean {
  if (state === "collision") return row.collidesWith !== undefined;
  if (state === "unreported") return row.servers.length === 0;
  if (state !== "own" && state !== "inherited")
    return effectiveOf(values, row.id, row.category).kind === state;
  return KINDS.some((kind) => values.has(settingOf(kind, row.id))) === (state === "own");
}

export function filterRows(rows: readonly ItemRow[], filters: Filters, values: Values): ItemRow[] {
  const { search, mod, category, state, server } = filters;
  const matches = foldedMatcher(search);
  // A category includes its subcategories, except "Global", which matches only the items that fit
  // no other category.
  const isIn = (own: Category) =>
    own === category || (category !== "Global" && PARENTS[own] === category);
  return rows.filter(
    (row) =>
      matches(row.words) &&
      (!mod || row.mod === mod) &&
      (!category || isIn(row.category)) &&
      (!server || row.servers.includes(Number(server))) &&
      (!state || hasState(row, state, values)),
  );
}
