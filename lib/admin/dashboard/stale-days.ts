import { eq, sql } from "drizzle-orm";
import { distinct } from "@/lib/platform/base/lists";
import { daysUpTo } from "@/lib/platform/base/time";
import type { Tx } from "@/lib/platform/db/database";
import { jsonParam } from "@/lib/platform/db/raw";
import { DAYS_REPORTED } from "./days";
import { dailyTotals } from "./tables";

/** The reported days from `first` to `today`. */
export const daysSince = (first: string, today: string): string[] =>
  daysUpTo(today, DAYS_REPORTED).filter((day) => day >= first);

/** Has these days counted, or counted again. */
export const markStale = (tx: Tx, days: readonly string[]) =>
  tx.execute(sql`
    insert into daily_totals (day) select jsonb_array_elements_text(${jsonParam(distinct(days))})
    on conflict (day) do update set stale = true where not daily_totals.stale`);

export async function nextStaleDay(tx: Tx): Promise<string | undefined> {
  const { day, stale } = dailyTotals;
  const [next] = await tx.select({ day }).from(dailyTotals).where(eq(stale, true)).limit(1);
  return next?.day;
}
