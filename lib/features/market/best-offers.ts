import { sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import { currenciesOf, type Catalog } from "@/lib/content/catalog/catalog";
import { assetIdsOf, IS_CATALOG_ITEM } from "@/lib/core/ledger/tables";
import type { Asset, Currency } from "@/lib/platform/base/asset";
import type { Db } from "@/lib/platform/db/database";
import { queryRows, timeParam } from "@/lib/platform/db/raw";
import { FROZEN_PLAYERS } from "./frozen-players";

// Each query here takes one step into an index for each item, however many offers are open.

const asset = z.custom<Asset>();

/** The CASE keeps the planner on the index that matches the sort, as in `listings-sql.ts`. */
const isLive = (now: Date, end: SQL) => sql`
  state = 'open' and asset_id = assets.id and case when ${end} > ${timeParam(now)}
    and player not in ${FROZEN_PLAYERS} then true else false end`;

/** The lowest unit price asked and the highest one offered, for each of these items. */
export function bestOffers(db: Db, now: Date, currency: Currency, items: readonly Asset[]) {
  const price = z.number().nullable();
  const conditions = sql`${isLive(now, sql`expires_at`)} and currency = ${currency}`;
  return queryRows(
    db,
    z.object({ id: z.number(), asset, ask: price, bid: price }),
    sql`
      select id, name as asset,
        (select unit_price from listings where ${conditions} order by unit_price limit 1) as ask,
        (select price::float8 from orders where ${conditions} order by orders.price desc limit 1)
          as bid
      from assets where id in ${assetIdsOf(items)}`,
  );
}

/** The catalog's items of which anyone can see a copy on sale, listed or at auction. */
export async function itemsOnSale(db: Db, catalog: Catalog, now: Date): Promise<Set<Asset>> {
  const isIn = (table: SQL, end: SQL) => sql`
    (select true from ${table}
     where ${isLive(now, end)} and currency in ${currenciesOf(catalog)} limit 1)`;
  const rows = await queryRows(
    db,
    z.object({ asset }),
    sql`select name as asset from assets where ${IS_CATALOG_ITEM}
      and (${isIn(sql`listings`, sql`expires_at`)} or ${isIn(sql`auctions`, sql`ends_at`)})`,
  );
  return new Set(rows.map((row) => row.asset));
}
