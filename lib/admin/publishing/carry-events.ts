import { isDeepStrictEqual } from "node:util";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { catalogAssets, type Catalog } from "@/lib/content/catalog/catalog";
import {
  boostersOf,
  datedEvents,
  stateOf,
  statesOf,
  type DatedEvent,
} from "@/lib/content/catalog/event-states";
import { withholdEvents } from "@/lib/content/catalog/withhold-events";
import { renamedId } from "@/lib/content/config/renames";
import { forgetRevealed, revealedEvents, revealEvents } from "@/lib/content/config/revealed-events";
import { seasonsOf } from "@/lib/content/config/seasons";
import { assetIdsOf } from "@/lib/core/ledger/tables";
import { shownDiscoveries } from "@/lib/core/plugin-views/shown";
import { cardAsset, type Asset } from "@/lib/platform/base/asset";
import { localDay } from "@/lib/platform/base/time";
import type { Tx } from "@/lib/platform/db/database";
import { onlyRow, queryRows } from "@/lib/platform/db/raw";
import type { Plan } from "./plan-change";

const assetsOf = (catalog: Catalog, event: DatedEvent): Asset[] => [
  ...event.cards.flatMap(({ id }) => [cardAsset(id, false), cardAsset(id, true)]),
  ...boostersOf(catalog, event).map(({ asset }) => asset),
];

/** Whether a player has found one of the items, holds one, or has set funds aside to buy one. */
async function isAnyOwned(tx: Tx, assets: readonly Asset[]): Promise<boolean> {
  if (assets.length === 0) return false;
  const ids = assetIdsOf(assets);
  const query = sql`
    select exists (select from ${shownDiscoveries} as found where asset_id in ${ids})
      or exists (select from balances where amount > 0 and asset_id in ${ids})
      or exists (select from orders where state = 'open' and asset_id in ${ids}) as owned`;
  return onlyRow(await queryRows(tx, z.object({ owned: z.boolean() }), query)).owned;
}

/**
 * Records which events the new version must not hide, although their next run is yet to come: those
 * that have run with the same dates, and those of which a player owns something. It must follow the
 * renames. Returns the new catalog as players will have it.
 */
export async function carryEvents(tx: Tx, plan: Plan, livePublishedAt: Date): Promise<Catalog> {
  const { live, next, allRenames, now } = plan;
  const recorded = await revealedEvents(tx);
  const shown = seasonsOf(live, livePublishedAt)(now, recorded);
  const shownDates = new Map(
    datedEvents(shown).map(({ id, active }) => [renamedId(allRenames, "groups", id), active]),
  );
  // Nobody can have got what the live version hides. Leaving it out spares reading every binder.
  const hidden = new Set(allRenames.length > 0 ? [] : catalogAssets(live));
  for (const asset of catalogAssets(shown)) hidden.delete(asset);

  const today = localDay(now, next.settings.timezone);
  const calendar = { today, publishedOn: today, revealed: new Set<string>() };
  for (const event of datedEvents(next).filter((one) => stateOf(one, calendar) === "upcoming")) {
    const obtainable = assetsOf(next, event).filter((asset) => !hidden.has(asset));
    const hasRun = isDeepStrictEqual(shownDates.get(event.id), event.active);
    if (hasRun || (await isAnyOwned(tx, obtainable))) calendar.revealed.add(event.id);
  }
  await revealEvents(tx, [...calendar.revealed]);
  await forgetRevealed(
    tx,
    [...recorded].filter((id) => !calendar.revealed.has(id)),
  );
  return withholdEvents(next, statesOf(next, calendar));
}
