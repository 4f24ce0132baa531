import { eq, sql } from "drizzle-orm";
import type { Turn } from "@/lib/core/ledger/command";
import { source, vaultOf, type Account, type Operation } from "@/lib/core/ledger/rules";
import { assetIdOf } from "@/lib/core/ledger/tables";
import { settle } from "@/lib/core/progression/settle";
import type { Tx } from "@/lib/platform/db/database";
import { sendAhead } from "@/lib/platform/db/pipeline";
import { param, statement } from "@/lib/platform/db/statement";
import type { Terms } from "./offers";
import { sales } from "./tables";

/** A listing bought, an order filled or an auction won. `price` is for the stack, tax included. */
export interface Sale extends Terms {
  kind: "sale" | "fill" | "auction_sale";
  detail: { listing: number } | { order: number } | { auction: number };
  seller: string;
  buyer: string;
  goodsFrom: Account;
  fundsFrom: Account;
  tax: number;
}

function toOperation({ actor }: Turn, sale: Sale): Operation {
  const { kind, detail, seller, buyer, asset, amount, currency, price, tax, fundsFrom } = sale;
  const moves = [
    { from: sale.goodsFrom, to: vaultOf(buyer), asset, amount },
    { from: fundsFrom, to: vaultOf(seller), asset: currency, amount: price - tax },
    { from: fundsFrom, to: source("tax"), asset: currency, amount: tax },
  ];
  return { kind, actor, player: seller, counterparty: buyer, moves, detail };
}

const insertSales = statement({
  takes: { rows: param.json, now: param.time },
  sql: ({ rows, now }) => sql`
    insert into sales (operation_id, asset_id, amount, price, currency, created_at)
    select operation, ${assetIdOf(sql`asset`)}, amount, price, currency, ${now}
    from jsonb_to_recordset(${rows})
      as sale(operation bigint, asset text, amount integer, price bigint, currency text)`,
});

/**
 * Moves the goods, the payment and the tax, and records each price for the price history. Returns
 * the operations' ids.
 */
export async function settleSales(turn: Turn, made: readonly Sale[]): Promise<number[]> {
  const { operationIds } = await settle(
    turn,
    made.map((sale) => toOperation(turn, sale)),
  );
  const rows = made.map(({ asset, amount, price, currency }, index) => {
    return { operation: operationIds[index], asset, amount, price, currency };
  });
  await sendAhead(turn.tx, insertSales(turn.tx, { rows, now: turn.now }));
  return operationIds;
}

/** Leaves a reversed sale out of the medians and the price history. */
export async function excludeFromPrices(tx: Tx, operationId: number): Promise<void> {
  await tx.update(sales).set({ reversed: true }).where(eq(sales.operationId, operationId));
}
