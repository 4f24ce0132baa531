import { and, gt, inArray, sql } from "drizzle-orm";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { DEAL_KINDS } from "@/lib/contracts/protocol/operations";
import { operations } from "@/lib/core/ledger/tables";
import { loadMedians } from "@/lib/features/market/prices";
import { addMs, DAY_MS } from "@/lib/platform/base/time";
import type { Db } from "@/lib/platform/db/database";
import { findDearAuctions, findPushedAuctions } from "./auction-suspicions";
import { selectOperations, type LoggedOperation } from "./log";
import { lopsidedPairs, oddPriceRatio, saleIn } from "./suspicion-rules";

const WINDOW_MS = 30 * DAY_MS;
const DEALS_EXAMINED = 5000;
const SHOWN = 50;

const mediansFor = (db: Db, now: Date, logged: readonly LoggedOperation[]) =>
  loadMedians(
    db,
    now,
    logged.flatMap(({ entries }) => entries.map(({ asset }) => asset)),
  );

/** Returns a function that gives `oddPriceRatio` for each of these operations. */
export async function oddPricesIn(db: Db, now: Date, logged: readonly LoggedOperation[]) {
  const sold = logged.flatMap((operation) => saleIn(operation)?.sold.asset ?? []);
  const medianOf = sold.length > 0 ? await loadMedians(db, now, sold) : () => undefined;
  return (operation: LoggedOperation) => oddPriceRatio(operation, medianOf);
}

/**
 * Looks for odd prices, one-sided pairs of players and suspicious bidding in the latest deals.
 * Reversed deals are left out, since staff have already dealt with them. `activeSince` leaves
 * out the cases in which nothing has happened since then. An open auction is always a live case.
 */
export async function findSuspicions(
  db: Db,
  catalog: Catalog,
  now: Date,
  activeSince = addMs(now, -WINDOW_MS),
) {
  const since = addMs(now, -WINDOW_MS);
  const isRecentDeal = and(inArray(operations.kind, DEAL_KINDS), gt(operations.createdAt, since));
  const latest = sql`select id from ${operations} where ${isRecentDeal}
    order by id desc limit ${DEALS_EXAMINED}`;
  const deals = (await selectOperations(db, latest)).filter((deal) => !deal.reversedBy);
  const medianOf = await mediansFor(db, now, deals);
  return {
    oddPrices: deals
      .filter((deal) => deal.at > activeSince && oddPriceRatio(deal, medianOf) !== null)
      .slice(0, SHOWN),
    pairs: lopsidedPairs(deals, catalog, medianOf, activeSince).slice(0, SHOWN),
    pushedAuctions: await findPushedAuctions(db, since, activeSince, SHOWN),
    dearAuctions: (await findDearAuctions(db, now)).slice(0, SHOWN),
  };
}
