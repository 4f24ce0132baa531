import { findCard, findOpenable, type Catalog, type Openable } from "@/lib/content/catalog/catalog";
import type { ObjectiveEntry } from "@/lib/content/catalog/schema/entries";
import type { Environment } from "@/lib/contracts/minecraft/worlds";
import type { OperationKind } from "@/lib/contracts/protocol/operations";
import type { Discovery } from "@/lib/core/binder/record-discoveries";
import type { Move, Operation } from "@/lib/core/ledger/rules";
import { splitCard } from "@/lib/platform/base/asset";
import { luckTallies } from "./luck";

/** Something that a player did, as objectives see it. */
export interface Activity {
  player: string;
  type: ObjectiveEntry["type"];
  count: number;
  collections?: readonly string[];
  mob?: string;
  world?: Environment;
}

export type Tally = [player: string, counter: string, added: number];

/** Cards that come from these operations do not count for DISCOVER objectives. */
const GIFTS: readonly OperationKind[] = ["grant", "giveaway", "reward", "reversal"];

const cardMoves = ({ moves }: Operation) => moves.filter(({ asset }) => splitCard(asset));

/** Leaves out secret cards. Counters are public, so counting one would reveal that it exists. */
const countedMoves = (catalog: Catalog, operation: Operation) =>
  cardMoves(operation).filter(({ asset }) => !findCard(catalog, asset)?.secret);

function opened(catalog: Catalog, { moves }: Operation) {
  return moves.flatMap(({ asset, amount }) => {
    const openable = findOpenable(catalog, asset);
    return openable ? [{ openable, count: amount }] : [];
  });
}

/** A booster that lists no collection counts for every collection except the event ones. */
function collectionsOf({ groups }: Catalog, openable: Openable): readonly string[] {
  if (openable.kind === "pack") return [openable.group];
  if (openable.collections.length > 0) return openable.collections;
  return [...groups.values()].filter(({ event }) => !event).map(({ id }) => id);
}

export function activitiesOf(catalog: Catalog, operation: Operation): Activity[] {
  const { kind, player, counterparty = "" } = operation;
  switch (kind) {
    case "opening":
      return opened(catalog, operation).map(({ openable, count }) => {
        return { player, type: "OPEN_PACKS", count, collections: collectionsOf(catalog, openable) };
      });
    case "recycling":
      return cardMoves(operation).map(({ amount }) => ({ player, type: "RECYCLE", count: amount }));
    case "trade":
      return [player, counterparty].map((trader) => ({ player: trader, type: "TRADE", count: 1 }));
    default:
      return [];
  }
}

export function discoveryActivities(
  catalog: Catalog,
  operations: readonly Operation[],
  discoveries: readonly Discovery[],
): Activity[] {
  if (operations.every(({ kind }) => GIFTS.includes(kind))) return [];
  return discoveries.flatMap(({ player, asset }) => {
    const card = splitCard(asset)?.holo ? undefined : findCard(catalog, asset);
    return card ? [{ player, type: "DISCOVER" as const, count: 1, collections: [card.group] }] : [];
  });
}

function openingTallies(catalog: Catalog, operation: Operation): [string, number][] {
  return opened(catalog, operation).flatMap(({ openable, count }): [string, number][] => [
    [openable.kind === "pack" ? "packs" : "boosters", count],
    ...(openable.kind === "pack" ? [[`opened:${openable.group}`, count] as [string, number]] : []),
    ...luckTallies(catalog, openable.pool, count, cardMoves(operation)),
  ]);
}

export function talliesOf(catalog: Catalog, operation: Operation): Tally[] {
  const { kind, player, counterparty = "" } = operation;
  const bought = ({ to, amount }: Move): Tally => [to.player ?? "", "bought", amount];
  switch (kind) {
    case "opening":
      return openingTallies(catalog, operation).map(([counter, added]) => [player, counter, added]);
    case "recycling":
      return countedMoves(catalog, operation).map(({ amount }) => [player, "recycled", amount]);
    case "trade":
      return [player, counterparty].map((trader) => [trader, "trades", 1]);
    case "shop":
    case "sale":
    case "fill":
    case "auction_sale":
      return countedMoves(catalog, operation).map(bought);
    default:
      return [];
  }
}
