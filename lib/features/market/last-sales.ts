import { and, desc, eq, inArray, not } from "drizzle-orm";
import { assetIdOf, operations } from "@/lib/core/ledger/tables";
import { playerColumns } from "@/lib/core/players/queries";
import { players } from "@/lib/core/players/tables";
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
  const uuids = rows.flatMap(({ seller, buyer }) => (buyer ? [seller, buyer] : [seller]));
  const dealers = await db.select(playerColumns).from(players).where(inArray(players.uuid, uuids));
  const find = (uuid: string | null) => dealers.find((player) => player.uuid === uuid);
  return rows.map((row) => ({ ...row, seller: find(row.seller), buyer: find(row.buyer) }));
}
