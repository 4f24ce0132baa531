import { sql } from "drizzle-orm";
import { z } from "zod";
import type { LedgerCheckAnswer } from "@/lib/contracts/protocol/status";
import { undiscoveredHoldings } from "@/lib/core/binder/queries";
import { gameAgainstWithdrawals } from "@/lib/core/deliveries/audit";
import { escrowAgainstHolds } from "@/lib/core/escrow/holds";
import { balancesAgainstEntries, unbalancedOperations } from "@/lib/core/ledger/audits";
import type { OnProgress } from "@/lib/platform/base/progress";
import type { Db } from "@/lib/platform/db/database";
import { queryRows } from "@/lib/platform/db/raw";
import { holdKinds } from "./hold-kinds";

const auditsOf = (db: Db) => [
  unbalancedOperations,
  balancesAgainstEntries,
  undiscoveredHoldings,
  escrowAgainstHolds(holdKinds(db)),
  gameAgainstWithdrawals,
];

/**
 * Checks the whole ledger for inconsistencies. Each audit is one statement, so it compares figures
 * of one instant, even while the site is in use.
 */
export async function checkLedger(db: Db, onProgress?: OnProgress): Promise<LedgerCheckAnswer> {
  const audits = auditsOf(db);
  const faults: string[] = [];
  for (const [index, audit] of audits.entries()) {
    onProgress?.(index, audits.length);
    const rows = await queryRows(
      db,
      z.object({ fault: z.string() }),
      sql`select fault from (${audit} limit 20) as audit(fault)`,
    );
    faults.push(...rows.map((row) => row.fault));
  }
  onProgress?.(audits.length, audits.length);
  return { ok: faults.length === 0, faults };
}

const queues = new WeakMap<Db, { last: Promise<unknown>; waiting?: Promise<LedgerCheckAnswer> }>();

/**
 * `checkLedger` for pages and the API, to be called outside any transaction. A check reads the
 * whole ledger, so only one runs at a time. Callers who arrive during a check share the next one,
 * so that nobody gets a result from before they asked.
 */
export function checkLedgerQueued(db: Db): Promise<LedgerCheckAnswer> {
  const queue = queues.get(db) ?? { last: Promise.resolve() };
  queues.set(db, queue);
  if (queue.waiting) return queue.waiting;
  const check = queue.last.then(() => {
    queue.waiting = undefined;
    return checkLedger(db);
  });
  queue.waiting = check;
  queue.last = check.catch(() => {});
  return check;
}
