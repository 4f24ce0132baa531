import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Turn } from "@/lib/core/ledger/command";
import { assetIdOf } from "@/lib/core/ledger/tables";
import type { Asset, Stack } from "@/lib/platform/base/asset";
import { groupBy, sum } from "@/lib/platform/base/lists";
import type { Db } from "@/lib/platform/db/database";
import { int8, jsonParam, onlyRow, queryRows, timeParam } from "@/lib/platform/db/raw";
import { withdrawals } from "./tables";

// Records the items that an import left in the game. They carry no withdrawal id, and may have
// changed hands there. So all the copies of one card share one withdrawal, which limits how many
// can be deposited, like any other withdrawal.

export async function addImportedStock(
  { tx, now }: Turn,
  left: readonly (Stack & { player: string })[],
) {
  const rows = [...groupBy(left, ({ asset }) => asset).values()].map((stacks) => ({
    ...stacks[0],
    amount: sum(stacks.map(({ amount }) => amount)),
  }));
  if (rows.length === 0) return;
  await tx.execute(sql`
    insert into withdrawals (id, player, asset_id, amount, imported, created_at)
    select gen_random_uuid(), player, assets.id, amount, true, ${timeParam(now)}
    from jsonb_to_recordset(${jsonParam(rows)}) as stock(player uuid, asset text, amount integer)
    join assets on assets.name = stock.asset order by assets.id
    on conflict (asset_id) where imported do update set amount = withdrawals.amount + excluded.amount`);
}

/** The withdrawal under which imported copies of a card come back, if any stayed in the game. */
export async function importedStockOf(db: Db, asset: Asset): Promise<string | undefined> {
  const [row] = await db
    .select({ id: withdrawals.id })
    .from(withdrawals)
    .where(and(withdrawals.imported.getSQL(), eq(withdrawals.assetId, assetIdOf(asset))));
  return row?.id;
}

export const countImportedStock = async (db: Db) =>
  onlyRow(
    await queryRows(
      db,
      z.object({ imported: int8, deposited: int8 }),
      sql`select coalesce(sum(amount), 0) as imported, coalesce(sum(returned), 0) as deposited
        from withdrawals where imported`,
    ),
  );
