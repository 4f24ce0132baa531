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
import type { Tags } from "./tags";

/** Fields that come from the YAML keep their YAML names. */
export interface Card extends Omit<entry.CardEntry, "collection"> {
  id: string;
  group: string;
  number: number;
  name: string;
}

export interface Group extends entry.GroupEntry {
  id: string;
  name: string;
  /** By number, secret ones included. */
  cards: readonly Card[];
  /** Its `mobs`, with their tags spelled out, and its cards' `entity`. */
  droppedBy: ReadonlySet<string>;
  /** An event collection has none. */
  pack: Pack | null;
}

interface OpenableBase {
  id: string;
  asset: Asset;
  name: string;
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

/** The tags among its `mobs` are spelled out. */
export interface Objective extends entry.ObjectiveEntry {
  id: string;
  name: string;
}

/** The objectives that one version of the config dealt from, and how many each player got. */
export interface DealRound {
  /** `seed` is the id that the objective had then, on which the luck of the deal depends. */
  pile: { id: string; seed: string }[];
  /** 0 deals the whole pile. */
  count: number;
}

/** What a version that is published during a day or a week keeps of the objectives already dealt. */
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
  /** Only a published version has any. */
  heldDeals?: HeldDeals;
  /** The custom tags, by `namespace:id`. */
  tags: Tags;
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

/** Also finds one that was deleted, while players may still finish it. */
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

/** Computes something once per catalog, and forgets it with the catalog. */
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

/** Assets that the catalog no longer has come last. */
export function inCatalogOrder<T>(catalog: Catalog, byAsset: Iterable<[Asset, T]>): [Asset, T][] {
  const ranks = assetRanks(catalog);
  const rankOf = (asset: Asset) => ranks.get(asset) ?? ranks.size;
  return [...byAsset].sort(([a], [b]) => rankOf(a) - rankOf(b));
}
