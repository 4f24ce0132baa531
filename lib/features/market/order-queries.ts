import { and, asc, desc, eq, gt, inArray, lt, ne, not, sql, type SQL } from "drizzle-orm";
import { currenciesOf, type Catalog } from "@/lib/content/catalog/catalog";
import { assetIdOf, assetIdsOf, assets } from "@/lib/core/ledger/tables";
import { playerColumns } from "@/lib/core/players/queries";
import { players } from "@/lib/core/players/tables";
import type { Asset, Currency } from "@/lib/platform/base/asset";
import { toPage } from "@/lib/platform/base/lists";
import type { Db } from "@/lib/platform/db/database";
import { marketIn, type Scope } from "./scope";
import { orders } from "./tables";

const ORDERS_PER_PAGE = 24;

/** One command deals with at most this many standing offers. */
export const BOOK_DEPTH = 50;

const canBeFilled = (now: Date) => and(gt(orders.expiresAt, now), not(players.frozen));

function openOrders(db: Db, ...conditions: (SQL | undefined)[]) {
  const { id, amount, filled, price, currency, taxPercent, expiresAt } = orders;
  return db
    .select({
      id,
      asset: assets.name,
      amount,
      filled,
      price,
      currency,
      taxPercent,
      expiresAt,
      buyer: playerColumns,
    })
    .from(orders)
    .innerJoin(assets, eq(assets.id, orders.assetId))
    .innerJoin(players, eq(players.uuid, orders.player))
    .where(and(sql`${orders.state} = 'open'`, ...conditions));
}

export type Order = Awaited<ReturnType<typeof openOrders>>[number];

/** The open orders for an item, best price first and then oldest. The seller's own are left out. */
export function orderBook(
  db: Db,
  now: Date,
  { asset, currency, seller }: { asset: Asset; currency: Currency; seller?: string },
): Promise<Order[]> {
  return openOrders(
    db,
    canBeFilled(now),
    eq(orders.assetId, assetIdOf(asset)),
    eq(orders.currency, currency),
    seller ? ne(orders.player, seller) : undefined,
  )
    .orderBy(desc(orders.price), asc(orders.id))
    .limit(BOOK_DEPTH);
}

export interface OrderFilter extends Scope {
  currency?: Currency | undefined;
  items?: readonly Asset[] | undefined;
  /**
   * Only this player's orders, including those that cannot be filled because of expiry or a freeze.
   */
  buyer?: string | undefined;
  /** Leaves out the orders of this player, who cannot fill their own. */
  exceptBuyer?: string | undefined;
  after?: number | undefined;
  limit?: number;
}

export async function browseOrders(db: Db, catalog: Catalog, now: Date, filter: OrderFilter) {
  const { asset, items, currency, buyer, after, limit = ORDERS_PER_PAGE } = filter;
  const market = items && !filter.market ? undefined : marketIn(filter, buyer);
  const rows = await openOrders(
    db,
    buyer ? eq(orders.player, buyer) : canBeFilled(now),
    inArray(orders.currency, currenciesOf(catalog)),
    filter.exceptBuyer ? ne(orders.player, filter.exceptBuyer) : undefined,
    currency && eq(orders.currency, currency),
    market && eq(orders.market, market),
    asset && eq(orders.assetId, assetIdOf(asset)),
    filter.assetTest?.(sql`${orders.assetId}`),
    items && inArray(orders.assetId, assetIdsOf(items)),
    after ? lt(orders.id, after) : undefined,
  )
    .orderBy(desc(orders.id))
    .limit(limit + 1);
  return toPage(rows, limit, (last) => last.id);
}
