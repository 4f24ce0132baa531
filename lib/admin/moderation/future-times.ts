import { sql, type SQL } from "drizzle-orm";
import { INVITATION_MS } from "@/lib/core/auth/invitations";
import { LINK_MS } from "@/lib/core/auth/login-links";
import { SESSION_MS } from "@/lib/core/auth/sessions";
import { latestBelievable } from "@/lib/platform/base/clock";
import { log } from "@/lib/platform/base/log";
import { HOUR_MS, MINUTE_MS } from "@/lib/platform/base/time";
import type { Context } from "@/lib/platform/db/context";
import { timeParam } from "@/lib/platform/db/raw";

/** Times at which something falls due, each with the longest that it can rightly be ahead. */
const WAITS = [
  ["deliveries", "retry_at", sql`0`],
  ["trades", "swap_at", sql`${MINUTE_MS}`],
  ["server_pushes", "due_at", sql`${5 * MINUTE_MS}`],
  ["news", "announce_at", sql`${HOUR_MS}`],
  ["plugin_link", "due_at", sql`every_minutes * ${MINUTE_MS}::bigint`],
] as const;

/** What stops working at its `expires_at`, each with its whole life. */
const LIVES = [
  ["login_links", LINK_MS],
  ["invitations", INVITATION_MS],
  ["sessions", SESSION_MS],
] as const;

/** Times at which something happened, and from which a pause or a limit is counted. */
const EVENTS = [
  ["deliveries", "created_at"],
  ["deliveries", "updated_at"],
  ["wishes", "alerted_at"],
  ["server_contacts", "seen_at"],
  ["plugin_copies", "received_at"],
  ["players", "named_at"],
] as const;

/**
 * Brings back the times that a clock stored while it ran ahead, and which would hold things up
 * until then. History, such as the ledger, keeps the time that it was given.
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
  // An offer keeps its duration, which may not be today's setting.
  for (const table of ["listings", "orders"]) {
    await db.execute(sql`
      update ${sql.identifier(table)}
      set created_at = ${present}, expires_at = ${present} + (expires_at - created_at)
      where state = 'open' and created_at > ${latest}`);
  }
}

/** A job to run often. It mends at start, when the clock goes back, and hourly for other instances'. */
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
