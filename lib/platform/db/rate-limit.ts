import { eq, lte, sql } from "drizzle-orm";
import { z } from "zod";
import { latestBelievable } from "@/lib/platform/base/clock";
import { Refusal } from "@/lib/platform/base/refusal";
import { addMs } from "@/lib/platform/base/time";
import { sha256 } from "@/lib/platform/base/tokens";
import type { Context } from "./context";
import { epochMs, int8 } from "./raw";
import { param, statement } from "./statement";
import { rateLimits } from "./tables";

export interface RateLimit {
  name: string;
  max: number;
  windowMs: number;
}

// The subject is hashed, since it may be an IP address, or a password typed in the name field.
const keyOf = (limit: RateLimit, subject: string) => `${limit.name}:${sha256(subject)}`;

const countUse = statement({
  takes: { key: param.text, now: param.time, resetsAt: param.time, latest: param.time },
  gives: z.object({ used: z.number(), resetsAtMs: int8 }),
  sql: ({ key, now, resetsAt, latest }) => sql`
    insert into rate_limits as old (key, used, resets_at) values (${key}, 1, ${resetsAt})
    on conflict (key) do update set
      used = case when old.resets_at > ${now} and old.resets_at <= ${latest}
        then old.used + 1 else 1 end,
      resets_at = case when old.resets_at > ${now} and old.resets_at <= ${latest}
        then old.resets_at else excluded.resets_at end
    returning used, ${epochMs(sql`resets_at`)} as "resetsAtMs"`,
});

/** Counts one use, or refuses. Inside a transaction, only the uses that commit are counted. */
export async function spendAllowance(
  context: Pick<Context, "db" | "now">,
  limit: RateLimit,
  subject: string,
): Promise<void> {
  const now = context.now();
  const resetsAt = addMs(now, limit.windowMs);
  // A stored window that ends later than a new one would end came from a wrong clock, and is reset.
  const latest = latestBelievable(resetsAt);
  const [row] = await countUse(context.db, { key: keyOf(limit, subject), now, resetsAt, latest });
  if (row && row.used > limit.max) {
    const seconds = Math.ceil((row.resetsAtMs - now.getTime()) / 1000);
    throw new Refusal("rate_limited", `Too many attempts: try again in ${seconds} s.`, seconds);
  }
}

export async function restoreAllowance(
  { db }: Context,
  limit: RateLimit,
  subject: string,
): Promise<void> {
  await db.delete(rateLimits).where(eq(rateLimits.key, keyOf(limit, subject)));
}

export async function pruneRateLimits({ db, now }: Context): Promise<void> {
  await db.delete(rateLimits).where(lte(rateLimits.resetsAt, now()));
}
