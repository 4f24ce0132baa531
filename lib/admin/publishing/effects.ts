import { isDeepStrictEqual } from "node:util";
import { openables, type Booster, type Catalog } from "@/lib/content/catalog/catalog";
import { everyReward } from "@/lib/content/catalog/checks/rewards";
import { openMoneyKinds } from "@/lib/content/catalog/economy-commands";
import { readReward } from "@/lib/content/catalog/reward-commands";
import {
  ENTRY_KINDS,
  idsOf,
  renamedId,
  type EntryKind,
  type Rename,
} from "@/lib/content/config/renames";
import type { Asset } from "@/lib/platform/base/asset";
import { distinct } from "@/lib/platform/base/lists";

/** A change to the config that may affect players. */
export interface Effect {
  change:
    | "removed"
    | "renamed"
    | "unmirrored"
    | "rarity"
    | "moved"
    | "hidden"
    | "revealed"
    | "grown"
    | "packless"
    | "refilled"
    | "untradable"
    | "transfersOff"
    | "moneyOff"
    | "moneyClosed";
  kind: EntryKind;
  /** The entry's id in the live version. */
  id: string;
  name: string;
  /**
   * The entry's new id, rarity or collection. For `moneyClosed`, the kind of money transfer that is
   * turned off.
   */
  to: string;
  /** The change concerns the players who hold these assets. */
  assets: Asset[];
}

function assetsOf(kind: EntryKind, id: string): Asset[] {
  if (kind === "cards") return [`card:${id}`, `holo:${id}`];
  if (kind === "groups") return [`pack:${id}_pack`];
  return kind === "boosters" ? [`booster:${id}`] : [];
}

const nameOf = (catalog: Catalog, kind: EntryKind, id: string) =>
  (kind === "titles" ? catalog.settings.titles[id] : catalog[kind].get(id))?.name ?? id;

const countedCards = (catalog: Catalog, group: string) =>
  (catalog.groups.get(group)?.cards ?? []).filter((card) => !card.secret).map((card) => card.id);

/**
 * What a booster promises its buyer. Adding a card to one of the booster's collections does not
 * count as changing that promise.
 */
const promiseOf = (booster: Booster, renames: readonly Rename[]) => [
  booster.cards,
  booster.guaranteed_rarity,
  booster.rarities,
  new Set(booster.collections.map((id) => renamedId(renames, "groups", id))),
  new Set(booster.extra_cards.map((id) => renamedId(renames, "cards", id))),
];

function* settingEffects(live: Catalog, next: Catalog): Generator<Effect> {
  const effect = (change: Effect["change"], assets: Asset[], to = ""): Effect => {
    return { change, kind: "groups", id: "", name: "", to, assets };
  };
  if (live.settings.money.enabled && !next.settings.money.enabled)
    yield effect("moneyOff", ["money"]);
  for (const kind of openMoneyKinds(live))
    if (!openMoneyKinds(next).includes(kind)) yield effect("moneyClosed", [], kind);
  if (live.settings.market.allow_transfers && !next.settings.market.allow_transfers)
    yield effect("transfersOff", ["dust", "money"]);
  if (live.settings.trade.allow_packs && !next.settings.trade.allow_packs)
    yield effect(
      "untradable",
      openables(live).map(({ asset }) => asset),
    );
}

export function* effectsBetween(
  live: Catalog,
  next: Catalog,
  renames: readonly Rename[],
  isMirror = false,
): Generator<Effect> {
  for (const kind of ENTRY_KINDS) {
    const kept = idsOf(next, kind);
    const takenOver = new Set(renames.filter((one) => one.kind === kind).map(({ to }) => to));
    for (const id of idsOf(live, kind)) {
      const newId = renamedId(renames, kind, id);
      const effect = (change: Effect["change"], to = ""): Effect => ({
        change,
        kind,
        id,
        name: nameOf(live, kind, id),
        to,
        assets: assetsOf(kind, id),
      });
      // A mirrored plugin's database still has the old card id. The mirror matches ids regardless
      // of case, so it loses the card unless only the case has changed.
      const isLost = isMirror && kind === "cards" && newId.toLowerCase() !== id.toLowerCase();
      if (newId !== id) yield effect(isLost ? "unmirrored" : "renamed", newId);
      else if (!kept.has(id) || takenOver.has(id)) {
        yield effect("removed");
        continue;
      }
      const [sold, filled] =
        kind === "boosters" ? [live.boosters.get(id), next.boosters.get(newId)] : [];
      if (sold && filled && !isDeepStrictEqual(promiseOf(sold, renames), promiseOf(filled, [])))
        yield effect("refilled");
      const [was, is] = kind === "cards" ? [live.cards.get(id), next.cards.get(newId)] : [];
      if (was && is && was.rarity !== is.rarity) yield effect("rarity", is.rarity);
      if (was && is && renamedId(renames, "groups", was.group) !== is.group)
        yield effect("moved", nameOf(next, "groups", is.group));
      if (was && is && was.secret !== is.secret) yield effect(is.secret ? "hidden" : "revealed");
      if (kind !== "groups") continue;
      if (live.groups.get(id)?.pack && !next.groups.get(newId)?.pack) yield effect("packless");
      const counted = new Set(
        countedCards(live, id).map((card) => renamedId(renames, "cards", card)),
      );
      if (countedCards(next, newId).some((card) => !counted.has(card))) yield effect("grown");
    }
  }
  yield* settingEffects(live, next);
}

const consoleCommands = (catalog: Catalog) =>
  distinct(
    [...everyReward(catalog)].flatMap(([, reward, groups]) =>
      groups.flatMap((group) => readReward(catalog, reward, group).commands),
    ),
  );

/** The reward commands that game servers would run under `next`, and do not run under `live`. */
export function addedCommands(live: Catalog, next: Catalog): string[] {
  const known = new Set(consoleCommands(live));
  return consoleCommands(next).filter((command) => !known.has(command));
}
