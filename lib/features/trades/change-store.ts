import { and, eq, inArray } from "drizzle-orm";
import { assetIdOf, assets } from "@/lib/core/ledger/tables";
import type { Db, Tx } from "@/lib/platform/db/database";
import type { Change } from "./changes";
import { tradeChanges } from "./tables";

const { tradeId, reviewer, owner, before } = tradeChanges;

/**
 * Loads the changes that a player has yet to confirm. Returns a function that gives them for one
 * trade and one column, which is named by its owner's UUID.
 */
export async function loadChanges(db: Db, tradeIds: readonly number[], player: string) {
  const rows = await db
    .select({ tradeId, owner, asset: assets.name, before })
    .from(tradeChanges)
    .innerJoin(assets, eq(assets.id, tradeChanges.assetId))
    .where(and(inArray(tradeId, [...tradeIds]), eq(reviewer, player)))
    .orderBy(assets.name);
  return (trade: number, column: string): Change[] =>
    rows
      .filter((row) => row.tradeId === trade && row.owner === column)
      .map((row) => ({ asset: row.asset, before: row.before }));
}

export const hasChanges = async (db: Db, trade: number, player: string): Promise<boolean> =>
  (await db.$count(tradeChanges, and(eq(tradeId, trade), eq(reviewer, player)))) > 0;

/** Forgets a player's changes to review, in one column or in both. */
export async function clearChanges(tx: Tx, trade: number, player: string, column?: string) {
  await tx
    .delete(tradeChanges)
    .where(and(eq(tradeId, trade), eq(reviewer, player), column ? eq(owner, column) : undefined));
}

export async function saveChanges(
  tx: Tx,
  column: { tradeId: number; reviewer: string; owner: string },
  changes: readonly Change[],
): Promise<void> {
  await clearChanges(tx, column.tradeId, column.reviewer, column.owner);
  if (changes.length === 0) return;
  await tx
    .insert(tradeChanges)
    .values(
      changes.map((one) => ({ ...column, assetId: assetIdOf(one.asset), before: one.before })),
    );
}
