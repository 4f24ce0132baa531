import { sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import { IS_CATALOG_ITEM } from "@/lib/core/ledger/tables";
import type { Currency } from "@/lib/platform/base/asset";
import type { Db } from "@/lib/platform/db/database";
import { queryRows, startOfDay } from "@/lib/platform/db/raw";
import { WEEK, type LocalDay } from "./days";

/** With three items, one absurd sale cannot be the middle change. */
export const FEWEST_ITEMS = 3;

/**
 * Compares each catalog item's median price in the week that ends on this day with its median in the week
 * before, and returns the middle one of those ratios. Comparing an item only with itself keeps a
 * week of legendaries from looking like inflation.
 */
export async function priceChange(db: Db, { day, timeZone }: LocalDay, currency: Currency) {
  const weeksAgo = (weeks: number) => startOfDay(day, timeZone, 1 - weeks * WEEK);
  const medianWhere = (counts: SQL) =>
    sql`percentile_cont(0.5) within group (order by ln(unit_price)) filter (where ${counts})`;
  const [row] = await queryRows(
    db,
    z.object({ ratio: z.number() }),
    sql`
      select exp(percentile_cont(0.5) within group (order by change)) as ratio
      from assets cross join lateral (
        select ${medianWhere(sql`created_at >= ${weeksAgo(1)}`)}
          - ${medianWhere(sql`created_at < ${weeksAgo(1)}`)} as change
        from sales
        where asset_id = assets.id and currency = ${currency} and not reversed and price > 0
          and created_at >= ${weeksAgo(2)} and created_at < ${weeksAgo(0)}
      ) as item
      where ${IS_CATALOG_ITEM}
      having count(change) >= ${FEWEST_ITEMS}`,
  );
  return row?.ratio ?? null;
}
