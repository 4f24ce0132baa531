import { and, gt, inArray } from "drizzle-orm";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { operations } from "@/lib/core/ledger/tables";
import { loadMedians } from "@/lib/features/market/prices";
import { addMs, DAY_MS } from "@/lib/platform/base/time";
import type { Db } from "@/lib/platform/db/database";
import { readOperations, type LoggedOperation } from "./log";
import { lopsidedPairs, oddPriceRatio } from "./suspicion-rules";

const WINDOW_MS = 30 * DAY_MS;
const DEALS_EXAMINED = 5000;
const SHOWN = 50;

export const mediansFor = (db: Db, now: Date, logged: readonly LoggedOperation[]) =>
  loadMedians(
    db,
    now,
    logged.flatMap(({ entries }) => entries.map(({ asset }) => asset)),
  );

/**
 * Looks for odd prices and one-sided pairs of players in the latest deals. Reversed deals are left
 * out, since staff have already dealt with them.
 */
export async function findSuspicions(db: Db, catalog: Catalog, now: Date) {
  const isRecentDeal = and(
    inArray(operations.kind, ["trade", "sale", "fill", "transfer"]),
    gt(operations.createdAt, addMs(now, -WINDOW_MS)),
  );
  const deals = (await readOperations(db, isRecentDeal, DEALS_EXAMINED)).filter(
    (deal) => !deal.reversedBy,
  );
  const medianOf = await mediansFor(db, now, deals);
  return {
    oddPrices: deals.filter((deal) => oddPriceRatio(deal, medianOf) !== null).slice(0, SHOWN),
    pairs: lopsidedPairs(deals, catalog, medianOf).slice(0, SHOWN),
  };
}
