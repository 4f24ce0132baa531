import {
  isCurrency,
  splitCard,
  splitItem,
  type Asset,
  type Currency,
} from "@/lib/platform/base/asset";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Pool } from "./pool";
import type * as entry from "./schema/entries";
import type { GameMessages } from "./schema/messages";
import type { GameSettings } from "./schema/settings";
import type { Translations } from "./schema/translations";
import type { Tags } from "./tags";

/** Fields that come from the YAML keep their YAML names. */
export interface Card extends Omit<entry.CardEntry, "collection"> {
  id: string;
  group: string;
  number: number;
  name: string;
  /** Its name as written and in each translation, for searches. */
  allNames: readonly string[];
}

export interface Group extends entry.GroupEntry {
  id: string;
  name: string;
  /** Sorted by number. Secret cards are included. */
  cards: readonly Card[];
  /** The mobs that drop its pack: its `mobs` with tags expanded, and the `entity` of its cards. */
  droppedBy: ReadonlySet<string>;
  /** Null for an event collection. */
  pack: Pack | null;
}

interface OpenableBase {
  id: string;
  asset: Asset;
  name: string;
  /** Its name as written and in each translation, for searches. */
  allNames: readonly string[];
  pool: Pool;
}

export interface Pack extends OpenableBase {
  kind: "pack";
  group: string;
}

export interface Booster extends OpenableBase, Omit<entry.BoosterEntry, "name"> {
  kind: "booster";
}

export type Openable = Pack | Booster;

/** The tags in an objective's `mobs` are already expanded into mob names. */
export interface Objective extends entry.ObjectiveEntry {
  id: string;
  name: string;
}

/** The objectives that one config version dealt to players from, and how many each player got. */
export interface DealRound {
  /** `seed` is the objective's id in that version. The deal depends on it, so a rename keeps it. */
  pile: { id: string; seed: string }[];
  /** 0 means that every player gets the whole pile. */
  count: number;
}

/**
 * The objectives that were already dealt for the current day or week when this version was
 * published. The version remembers them so that players keep them until the period ends.
 */
export interface HeldDeal {
  /** The local day on which the period began. */
  start: string;
  publishedAtMs: number;
  endsAtMs: number;
  /** Oldest first. */
  rounds: DealRound[];
  /** The objectives that were changed or deleted during the period, as they were dealt. */
  kept: Objective[];
}

export type HeldDeals = Partial<Record<Objective["period"], HeldDeal>>;

/** Where a collection that has `active` dates stands. Players see nothing of an upcoming one. */
export type EventState = "upcoming" | "running" | "past";

/** By collection id. */
export type EventStates = ReadonlyMap<string, EventState>;

/** One version of the game's rules, with every default filled in. Never changed once built. */
export interface Catalog {
  settings: GameSettings;
  messages: GameMessages;
  groups: ReadonlyMap<string, Group>;
  cards: ReadonlyMap<string, Card>;
  packs: ReadonlyMap<string, Pack>;
  boosters: ReadonlyMap<string, Booster>;
  objectives: ReadonlyMap<string, Objective>;
  objectiveCounts: entry.ObjectiveCounts;
  /** Set only on a version that has been published. */
  heldDeals?: HeldDeals;
  /** The custom tags, by `namespace:id`. */
  tags: Tags;
  translations: Translations;
  /** Set on what `catalogIn` returns: the catalog whose texts are as the files write them. */
  untranslated?: Catalog;
  /** Set on the live catalog, if it has events with dates. */
  events?: EventStates;
  /** Set with `events`: the same version, with the upcoming events that this catalog leaves out. */
  whole?: Catalog;
}

export const openables = (catalog: Catalog): Openable[] => [
  ...catalog.packs.values(),
  ...catalog.boosters.values(),
];

export function findOpenable(catalog: Catalog, asset: string): Openable | undefined {
  const item = splitItem(asset);
  if (item?.kind === "pack") return catalog.packs.get(item.id);
  return item?.kind === "booster" ? catalog.boosters.get(item.id) : undefined;
}

export function catalogAssets(catalog: Catalog): Asset[] {
  const cards = [...catalog.cards.keys()].flatMap((id): Asset[] => [`card:${id}`, `holo:${id}`]);
  return ["dust", "money", ...cards, ...openables(catalog).map((openable) => openable.asset)];
}

export function findCard(catalog: Catalog, asset: string): Card | undefined {
  return catalog.cards.get(splitCard(asset)?.cardId ?? "");
}

/** Finds an objective, including a deleted one that players may still finish in this period. */
export const findObjective = (catalog: Catalog, id: string): Objective | undefined =>
  catalog.objectives.get(id) ??
  Object.values(catalog.heldDeals ?? {})
    .flatMap(({ kept }) => kept)
    .find((objective) => objective.id === id);

export const currenciesOf = ({ settings }: Catalog): Currency[] =>
  settings.money.enabled ? ["dust", "money"] : ["dust"];

export const unknownAsset = (asset: Asset) =>
  new Refusal("unknown_asset", `The catalog has no "${asset}".`);

export function requireAsset(catalog: Catalog, asset: Asset): void {
  if (asset === "money" && !catalog.settings.money.enabled) {
    throw new Refusal("money_disabled", "Money is turned off on this site.");
  }
  if (!isCurrency(asset) && !findCard(catalog, asset) && !findOpenable(catalog, asset)) {
    throw unknownAsset(asset);
  }
}

/** Caches the result of `derive` for each catalog, for as long as that catalog is in memory. */
export function perCatalog<T>(derive: (catalog: Catalog) => T): (catalog: Catalog) => T {
  const derived = new WeakMap<Catalog, T>();
  return (catalog) => {
    const value = derived.get(catalog) ?? derive(catalog);
    derived.set(catalog, value);
    return value;
  };
}

const assetRanks = perCatalog(
  (catalog) => new Map(catalogAssets(catalog).map((asset, rank) => [asset, rank])),
);

/** Sorts by the catalog's order of assets. Assets that are not in the catalog come last. */
export function inCatalogOrder<T>(catalog: Catalog, byAsset: Iterable<[Asset, T]>): [Asset, T][] {
  const ranks = assetRanks(catalog);
  const rankOf = (asset: Asset) => ranks.get(asset) ?? ranks.size;
  return [...byAsset].sort(([a], [b]) => rankOf(a) - rankOf(b));
}
