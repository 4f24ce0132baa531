import { sql, type SQL } from "drizzle-orm";
import { INVITATION_MS } from "@/lib/core/auth/invitations";
import { LINK_MS } from "@/lib/core/auth/login-links";
import { SESSION_MS } from "@/lib/core/auth/sessions";
import { latestBelievable } from "@/lib/platform/base/clock";
import { log } from "@/lib/platform/base/log";
import { HOUR_MS, MINUTE_MS } from "@/lib/platform/base/time";
import type { Context } from "@/lib/platform/db/context";
import { timeParam } from "@/lib/platform/db/raw";

/** Columns that say when something falls due, each with the longest wait that is legitimate. */
const WAITS = [
  ["deliveries", "retry_at", sql`0`],
  ["trades", "swap_at", sql`${MINUTE_MS}`],
  ["server_pushes", "due_at", sql`${5 * MINUTE_MS}`],
  ["news", "announce_at", sql`${HOUR_MS}`],
  ["announcements", "announce_at", sql`${HOUR_MS}`],
  ["plugin_link", "due_at", sql`every_minutes * ${MINUTE_MS}::bigint`],
] as const;

/** Tables whose rows stop working at `expires_at`, each with the lifetime of a new row. */
const LIVES = [
  ["login_links", LINK_MS],
  ["invitations", INVITATION_MS],
  ["sessions", SESSION_MS],
] as const;

/** Columns that say when something happened, and from which a pause or a limit is counted. */
const EVENTS = [
  ["deliveries", "created_at"],
  ["deliveries", "updated_at"],
  ["announcements", "created_at"],
  ["wishes", "alerted_at"],
  ["server_contacts", "seen_at"],
  ["plugin_copies", "received_at"],
  ["players", "named_at"],
] as const;

/** The tables of offers, each with the column that says when one ends. */
const OFFERS = [
  ["listings", "expires_at"],
  ["orders", "expires_at"],
  ["auctions", "ends_at"],
] as const;

/**
 * Corrects the times that were stored while a clock was running ahead. Left alone, they would hold
 * things up until that future date. History, such as the ledger, is not corrected.
 */
export async function mendFutureTimes({ db, now }: Pick<Context, "db" | "now">): Promise<void> {
  const [present, latest] = [timeParam(now()), timeParam(latestBelievable(now()))];
  const plus = (time: SQL, ms: SQL) => sql`${time} + (${ms})::bigint * interval '1 millisecond'`;
  const bringBack = (table: string, column: string, beyond: SQL, to: SQL) =>
    db.execute(sql`
      update ${sql.identifier(table)} set ${sql.identifier(column)} = ${to}
      where ${sql.identifier(column)} > ${beyond}`);

  for (const [table, column] of EVENTS) await bringBack(table, column, latest, present);
  for (const [table, column, ms] of WAITS)
    await bringBack(table, column, plus(latest, ms), present);
  for (const [table, ms] of LIVES)
    await bringBack(table, "expires_at", plus(latest, sql`${ms}`), plus(present, sql`${ms}`));
  // An offer keeps its own duration, which may differ from the current setting.
  for (const [table, column] of OFFERS) {
    const end = sql.identifier(column);
    await db.execute(sql`
      update ${sql.identifier(table)}
      set created_at = ${present}, ${end} = ${present} + (${end} - created_at)
      where state = 'open' and created_at > ${latest}`);
  }
}

/**
 * Creates a job to be run often. The job calls `mendFutureTimes` on its first run, whenever this
 * machine's clock goes back, and every hour in case another instance's clock was wrong.
 */
export function clockWatcher(): (context: Pick<Context, "db" | "now">) => Promise<void> {
  let last: Date | undefined;
  let mendedMs = -Infinity;
  return async (context) => {
    const now = context.now();
    const before = last && last > latestBelievable(now) ? last : undefined;
    if (before || now.getTime() - mendedMs >= HOUR_MS) {
      await mendFutureTimes(context);
      mendedMs = now.getTime();
    }
    if (before) log.warn("This machine's clock has gone back.", { from: before.toISOString() });
    last = now;
  };
}
