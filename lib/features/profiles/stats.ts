import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Card, Catalog } from "@/lib/content/catalog/catalog";
import { canBeDrawn } from "@/lib/content/catalog/pool";
import { countedCards } from "@/lib/core/binder/counted-cards";
import { holdingsOf } from "@/lib/core/binder/queries";
import { chanceOfNewCard, hasFound, type Holdings } from "@/lib/core/binder/rules";
import { shownFunds } from "@/lib/core/escrow/shown-funds";
import { assetIdsOf } from "@/lib/core/ledger/tables";
import type { Player } from "@/lib/core/players/queries";
import { mayKnowCard, mayKnowGroup } from "@/lib/core/players/visibility";
import { shownDiscoveries } from "@/lib/core/plugin-views/shown";
import { loadCounters } from "@/lib/core/progression/counters";
import { loadEarned } from "@/lib/core/progression/earned";
import { cardAsset, type Asset } from "@/lib/platform/base/asset";
import { sum } from "@/lib/platform/base/lists";
import { rarityRank } from "@/lib/platform/base/rarity";
import { daysUpTo, localDay } from "@/lib/platform/base/time";
import type { Db } from "@/lib/platform/db/database";
import { int8, localDayOf, queryRows } from "@/lib/platform/db/raw";
import { siteMode } from "@/lib/platform/db/site-mode";
import { luckOf } from "./luck";

const DAYS_CHARTED = 30;

/** The player's rarest card that the viewer may know of. Within a rarity, a holo wins. */
function bestCard(catalog: Catalog, owner: Holdings, viewer: Holdings): Asset | null {
  const merit = (card: Card) => rarityRank(card.rarity) * 2 + Number(hasFound(owner, card, true));
  const [best] = [...catalog.cards.values()]
    .filter((card) => hasFound(owner, card) && mayKnowCard(viewer, card))
    .sort((a, b) => merit(b) - merit(a));
  return best ? cardAsset(best.id, hasFound(owner, best, true)) : null;
}

/** A player's figures. With `viewer`, a secret card that the viewer has not found is left out. */
export async function statsOf(
  db: Db,
  catalog: Catalog,
  { uuid, title }: Player,
  viewer?: Holdings,
) {
  const [holdings, funds, counter, hasEarned, mode] = await Promise.all([
    holdingsOf(db, uuid),
    shownFunds(db, uuid),
    loadCounters(db, uuid),
    loadEarned(db, uuid),
    siteMode(db),
  ]);
  const counted = countedCards(catalog);
  const discovered = (cards: Asset[]) => cards.filter((card) => holdings.has(card)).length;
  const known = viewer ?? holdings;
  const groups = [...catalog.groups.values()]
    .filter((group) => mayKnowGroup(known, group))
    .map(({ id }) => id);
  const opened = (group: string) => counter(`opened:${group}`);
  return {
    cards: discovered(counted.cards),
    legendaries: discovered(counted.legendaries),
    holos: discovered(counted.holos),
    collections: groups.filter((subject) => hasEarned({ kind: "collection", subject, level: "" }))
      .length,
    packs: counter("packs"),
    boosters: counter("boosters"),
    bestCard: bestCard(catalog, holdings, known),
    favouriteCollection: groups.filter(opened).sort((a, b) => opened(b) - opened(a))[0] ?? null,
    dust: mode === "mirror" ? counter("dust") : (funds.get("dust") ?? 0),
    trades: counter("trades"),
    recycled: counter("recycled"),
    bought: counter("bought"),
    title: title !== null && Object.hasOwn(catalog.settings.titles, title) ? title : null,
    luck: luckOf(catalog, counter, holdings, known),
  };
}

export type Stats = Awaited<ReturnType<typeof statsOf>>;

/** How many cards the player had discovered at the end of each of the last 30 local days. */
export async function discoveriesOverTime(db: Db, catalog: Catalog, now: Date, player: string) {
  const { timezone } = catalog.settings;
  const days = daysUpTo(localDay(now, timezone), DAYS_CHARTED);
  const rows = await queryRows(
    db,
    z.object({ day: z.string(), found: int8 }),
    sql`
      select ${localDayOf(sql`discovered_at`, timezone, days)} as day, count(*) as found
      from ${shownDiscoveries} as discoveries
      where player = ${player} and asset_id in ${assetIdsOf(countedCards(catalog).cards)} group by 1`,
  );
  return days.map((day) => ({
    day,
    total: sum(rows.filter((row) => row.day <= day).map((row) => row.found)),
  }));
}

/** The packs that could still give a new card, likeliest first. */
export function packsByPromise(catalog: Catalog, holdings: Holdings) {
  return [...catalog.packs.values()]
    .filter(({ pool }) => canBeDrawn(pool))
    .map(({ asset, pool }) => ({ asset, chance: chanceOfNewCard(pool, holdings) }))
    .filter(({ chance }) => chance > 0)
    .sort((a, b) => b.chance - a.chance);
}
