import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { assetIdOf } from "@/lib/core/ledger/tables";
import type { Asset, Currency } from "@/lib/platform/base/asset";
import { distinct } from "@/lib/platform/base/lists";
import { addMs, DAY_MS, daysUpTo, localDay } from "@/lib/platform/base/time";
import type { Db } from "@/lib/platform/db/database";
import { int8, localDayOf, queryRows, startOfDay } from "@/lib/platform/db/raw";
import { param, statement } from "@/lib/platform/db/statement";
import { FEWEST_SALES } from "./price-verdict";

export const WINDOW_DAYS = 30;
export const SALES_COUNTED = 50;

/** The median price of one unit, if there are enough recent sales. */
export type MedianOf = (asset: Asset, currency: Currency) => number | undefined;

const readMedians = statement({
  takes: { names: param.json, since: param.time },
  gives: z.object({ name: z.string(), currency: z.string(), median: z.number() }),
  sql: ({ names, since }) => sql`
    select name, paid_in.currency, percentile_disc(0.5) within group (order by unit_price) as median
    from jsonb_array_elements_text(${names}) as wanted(name) join assets using (name)
    cross join (values ('dust'), ('money')) as paid_in(currency)
    cross join lateral (
      select unit_price from sales
      where asset_id = assets.id and currency = paid_in.currency and not reversed
        and created_at > ${since}
      order by created_at desc limit ${sql.raw(String(SALES_COUNTED))}
    ) as recent
    group by name, paid_in.currency having count(*) >= ${sql.raw(String(FEWEST_SALES))}`,
});

export async function loadMedians(db: Db, now: Date, items: readonly Asset[]): Promise<MedianOf> {
  const since = addMs(now, -WINDOW_DAYS * DAY_MS);
  const rows = await readMedians(db, { names: distinct(items), since });
  const medians = new Map(rows.map((row) => [`${row.name} ${row.currency}`, row.median]));
  return (asset, currency) => medians.get(`${asset} ${currency}`);
}

/** An item's median, and its median, units sold and sales on each of the last 30 local days. */
export async function priceHistory(
  db: Db,
  catalog: Catalog,
  now: Date,
  { asset, currency }: { asset: Asset; currency: Currency },
) {
  const { timezone } = catalog.settings;
  const days = daysUpTo(localDay(now, timezone), WINDOW_DAYS);
  const sold = await queryRows(
    db,
    z.object({ day: z.string(), median: z.number(), volume: int8, sales: int8 }),
    sql`
      select ${localDayOf(sql`created_at`, timezone, days)} as day, sum(amount) as volume,
        count(*) as sales, percentile_disc(0.5) within group (order by unit_price) as median
      from sales
      where asset_id = ${assetIdOf(asset)} and currency = ${currency} and not reversed
        and created_at >= ${startOfDay(days[0] ?? "", timezone)}
      group by 1`,
  );
  return {
    median: (await loadMedians(db, now, [asset]))(asset, currency) ?? null,
    days: days.map(
      (day) => sold.find((row) => row.day === day) ?? { day, median: null, volume: 0, sales: 0 },
    ),
  };
}

/** A chart leaves out a price that is this many times the median, or this many times less. */
const ABSURD_FACTOR = 5;

/**
 * The price to draw for each day. On a day with too few sales, one absurd sale is the day's median,
 * and would flatten the rest of the line. Such a day has no point.
 */
export function chartedPrices({ median, days }: Awaited<ReturnType<typeof priceHistory>>) {
  const isAbsurd = (price: number) =>
    median !== null && Math.max(price / median, median / price) >= ABSURD_FACTOR;
  return days.map(({ median: price, sales }) =>
    price !== null && sales < FEWEST_SALES && isAbsurd(price) ? null : price,
  );
}
