import { and, desc, eq, not } from "drizzle-orm";
import { assetIdOf, operations } from "@/lib/core/ledger/tables";
import { loadPlayers } from "@/lib/core/players/queries";
import type { Asset, Currency } from "@/lib/platform/base/asset";
import type { Db } from "@/lib/platform/db/database";
import { sales } from "./tables";

const SALES_SHOWN = 10;

/** An item's latest sales, newest first. The caller hides the players who are private. */
export async function lastSales(db: Db, asset: Asset, currency: Currency) {
  const { operationId, amount, unitPrice, createdAt } = sales;
  const rows = await db
    .select({
      ...{ id: operationId, amount, unitPrice, createdAt },
      ...{ seller: operations.player, buyer: operations.counterparty },
    })
    .from(sales)
    .innerJoin(operations, eq(operations.id, operationId))
    .where(
      and(eq(sales.assetId, assetIdOf(asset)), eq(sales.currency, currency), not(sales.reversed)),
    )
    .orderBy(desc(createdAt), desc(operationId))
    .limit(SALES_SHOWN);
  const playerOf = await loadPlayers(
    db,
    rows.flatMap(({ seller, buyer }) => [seller, buyer]),
  );
  return rows.map(({ seller, buyer, ...sale }) => ({
    ...sale,
    seller: playerOf(seller),
    buyer: buyer ? playerOf(buyer) : undefined,
  }));
}
