import { eq, lte, sql } from "drizzle-orm";
import { z } from "zod";
import { Refusal } from "@/lib/base/refusal";
import { addMs } from "@/lib/base/time";
import { sha256 } from "@/lib/base/tokens";
import type { Context } from "./context";
import { epochMs, int8 } from "./raw";
import { param, statement } from "./statement";
import { rateLimits } from "./tables";

export interface RateLimit {
  name: string;
  max: number;
  windowMs: number;
}

// Hashed, so that the table holds neither addresses nor passwords typed in the name field.
const keyOf = (limit: RateLimit, subject: string) => `${limit.name}:${sha256(subject)}`;

const countUse = statement({
  takes: { key: param.text, now: param.time, resetsAt: param.time },
  gives: z.object({ used: z.number(), resetsAtMs: int8 }),
  sql: ({ key, now, resetsAt }) => sql`
    insert into rate_limits as old (key, used, resets_at) values (${key}, 1, ${resetsAt})
    on conflict (key) do update set
      used = case when old.resets_at <= ${now} then 1 else old.used + 1 end,
      resets_at = case when old.resets_at <= ${now} then excluded.resets_at else old.resets_at end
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
  const [row] = await countUse(context.db, { key: keyOf(limit, subject), now, resetsAt });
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
