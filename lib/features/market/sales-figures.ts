import { sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import { currencyField } from "@/lib/contracts/protocol/fields";
import { assetIdOf, IS_CATALOG_ITEM } from "@/lib/core/ledger/tables";
import type { Asset, Currency } from "@/lib/platform/base/asset";
import { addMs, DAY_MS } from "@/lib/platform/base/time";
import type { Db } from "@/lib/platform/db/database";
import { keptCount } from "@/lib/platform/db/kept-count";
import { int8, queryRows, timeParam } from "@/lib/platform/db/raw";
import { FEWEST_SALES } from "./price-verdict";
import { SALES_COUNTED, WINDOW_DAYS } from "./prices";

/** The trend compares this many last days with the rest of the window. */
const TREND_DAYS = 7;

/** A site with no more recent sales than this works its figures out at every request. */
export const ALWAYS_RECOUNTED = 2000;

/**
 * A module may have sold any number of assets once or twice. Of those, which have no median, only
 * this many are kept: the last ones sold.
 */
const RARELY_SOLD_KEPT = 500;

const row = z.object({
  asset: z.custom<Asset>(),
  currency: currencyField,
  sales: int8,
  /** How many sales were read, for all the items. */
  salesRead: int8,
  /** The units sold. */
  volume: int8,
  median: z.number().nullable(),
  /** How far the price has moved: 0.1 is a rise of a tenth. */
  trend: z.number().nullable(),
});

export type SalesFigures = z.output<typeof row>;

const medianWhere = (counts: SQL) => sql`
  case when count(*) filter (where ${counts}) >= ${sql.raw(String(FEWEST_SALES))}
    then percentile_disc(0.5) within group (order by unit_price) filter (where ${counts}) end`;

function readFigures(db: Db, now: Date, ofItems: SQL) {
  const daysAgo = (days: number) => timeParam(addMs(now, -days * DAY_MS));
  return queryRows(
    db,
    row,
    sql`
      select name as asset, currency, sales, "salesRead", volume, median, trend from (
        select asset_id, currency, count(*) as sales, sum(amount) as volume,
          sum(count(*)) over () as "salesRead",
          row_number() over (order by max(created_at) desc, asset_id desc) as recency,
          ${medianWhere(sql`place <= ${sql.raw(String(SALES_COUNTED))}`)} as median,
          ${medianWhere(sql`is_late`)} / ${medianWhere(sql`not is_late`)} - 1 as trend
        from (
          select asset_id, currency, amount, unit_price, created_at,
            created_at > ${daysAgo(TREND_DAYS)} as is_late,
            row_number() over (partition by asset_id, currency order by created_at desc) as place
          from sales where ${ofItems} and not reversed and created_at > ${daysAgo(WINDOW_DAYS)}
        ) as recent
        group by asset_id, currency
      ) as figures join assets on assets.id = asset_id
      where median is not null or recency <= ${sql.raw(String(RARELY_SOLD_KEPT))} or ${IS_CATALOG_ITEM}`,
  );
}

export const figuresKey = (asset: Asset, currency: Currency) => `${asset} ${currency}`;

/** The figures of everything that has sold lately, by `figuresKey`. */
export const salesFigures = keptCount({
  name: "sales",
  async count({ db, now }) {
    const rows = await readFigures(db, now(), sql`true`);
    return new Map(rows.map((one) => [figuresKey(one.asset, one.currency), one]));
  },
  sizeOf: (figures) => figures.values().next().value?.salesRead ?? 0,
  alwaysRecounted: ALWAYS_RECOUNTED,
  keptMsPerRow: 1,
});

/** One item's figures, in each currency that it has sold for. They are never out of date. */
export const figuresOf = (db: Db, now: Date, asset: Asset) =>
  readFigures(db, now, sql`asset_id = ${assetIdOf(asset)}`);
