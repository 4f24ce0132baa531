import { z } from "zod";
import type { Catalog } from "@/lib/content/catalog/catalog";
import type { Asset } from "@/lib/platform/base/asset";

export const ENTRY_KINDS = ["groups", "cards", "boosters", "objectives", "titles"] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

const MAX_RENAMES = 12_000;

const id = z.string().max(100);

/** The renames of one list all happen at once, so two ids can be swapped. */
export const renamesSchema = z
  .array(z.object({ kind: z.enum(ENTRY_KINDS), from: id, to: id }))
  .max(MAX_RENAMES);

export type Rename = z.output<typeof renamesSchema>[number];

/** A milestone whose percentage changed. `group` is its collection's id after the renames. */
export interface MilestoneMove {
  group: string;
  from: string;
  to: string;
}

export function idsOf(catalog: Catalog, kind: EntryKind): Set<string> {
  return new Set(kind === "titles" ? Object.keys(catalog.settings.titles) : catalog[kind].keys());
}

export const renamedId = (renames: readonly Rename[], kind: EntryKind, old: string): string =>
  renames.find((rename) => rename.kind === kind && rename.from === old)?.to ?? old;

const GIVEN_AS: Partial<Record<EntryKind, string>> = {
  groups: "pack",
  cards: "card",
  boosters: "booster",
};

const GIFT = /^(\s*\/?tcg\s+give(pack|card|booster)\s+\S+\s+)(\S+)(\s.*|)$/is;

/** A reward command, with the new id of what it gives. */
export function renamedCommand(renames: readonly Rename[], command: string): string {
  const [, head, what = "", given, tail] = GIFT.exec(command) ?? [];
  for (const { kind, from, to } of renames) {
    const suffix = (kind === "groups" ? ["", "_pack"] : [""]).find((one) => given === from + one);
    if (GIVEN_AS[kind] === what.toLowerCase() && suffix !== undefined)
      return `${head}${to}${suffix}${tail}`;
  }
  return command;
}

export const invertRenames = (renames: readonly Rename[]): Rename[] =>
  renames.map(({ kind, from, to }) => ({ kind, from: to, to: from }));

/** One list with the effect of `first`, then `second`. */
export function composeRenames(first: readonly Rename[], second: readonly Rename[]): Rename[] {
  // Two kinds of rename in `second` are dropped. One that starts from an id that `first` produced
  // is folded into that rename below. One that starts from an id that `first` freed concerns a new
  // entry, which has no earlier id.
  const isFirsts = ({ kind, from }: Rename) =>
    first.some((earlier) => earlier.kind === kind && [earlier.from, earlier.to].includes(from));
  return [
    ...first.map((rename) => ({ ...rename, to: renamedId(second, rename.kind, rename.to) })),
    ...second.filter((rename) => !isFirsts(rename)),
  ].filter(({ from, to }) => from !== to);
}

/**
 * Keeps the renames from an id that exists in `before` to one that exists in `after`. The others
 * have no stored data to carry over.
 */
export function renamesBetween(before: Catalog, after: Catalog, renames: readonly Rename[]) {
  return ENTRY_KINDS.flatMap((kind) => {
    const [olds, news] = [idsOf(before, kind), idsOf(after, kind)];
    // Deleting each id from its set ensures that no two kept renames share a `from` or a `to`.
    return renames.filter(
      ({ from, to, ...rename }) =>
        rename.kind === kind && from !== to && news.has(to) && olds.delete(from) && news.delete(to),
    );
  });
}

/** The renames of one kind as [old, new] pairs. `stored` spells an id as a table stores it. */
export const pairsOf = (
  renames: readonly Rename[],
  kind: EntryKind,
  stored = (entry: string) => entry,
): [from: string, to: string][] =>
  renames.filter((one) => one.kind === kind).map(({ from, to }) => [stored(from), stored(to)]);

const ASSET_NAMES: [EntryKind, (entry: string) => string][] = [
  ["cards", (card) => `card:${card}`],
  ["cards", (card) => `holo:${card}`],
  ["groups", (group) => `pack:${group}_pack`],
  ["boosters", (booster) => `booster:${booster}`],
];

/** The new name of each asset that the renames concern. */
export const renamedAssets = (renames: readonly Rename[]) =>
  new Map(assetPairsOf(renames) as [Asset, Asset][]);

export const assetPairsOf = (renames: readonly Rename[]) =>
  ASSET_NAMES.flatMap(([kind, nameOf]) => pairsOf(renames, kind, nameOf));
