import { and, asc, desc, eq, isNull, lt, sql } from "drizzle-orm";
import type { PlayerTurn, Turn } from "@/lib/core/ledger/command";
import { assetIdOf, assets, operations } from "@/lib/core/ledger/tables";
import type { Asset, Stack } from "@/lib/platform/base/asset";
import type { Db } from "@/lib/platform/db/database";
import { heldDeposits, withdrawals } from "./tables";

export async function recordWithdrawal(
  { tx, player, now }: PlayerTurn,
  { asset, amount }: Stack,
  id: string = crypto.randomUUID(),
): Promise<string> {
  await tx
    .insert(withdrawals)
    .values({ id, player, assetId: assetIdOf(asset), amount, createdAt: now });
  return id;
}

/**
 * Records copies as returned from the game, and returns how many were still out. With no
 * `withdrawal`, they count against the player's own withdrawals first, then against the oldest.
 */
export async function bookReturn(
  { tx, player }: PlayerTurn,
  { asset, amount }: Stack,
  withdrawal?: string,
): Promise<number> {
  const stillOut = await tx
    .select()
    .from(withdrawals)
    .where(
      and(
        eq(withdrawals.assetId, assetIdOf(asset)),
        lt(withdrawals.returned, withdrawals.amount),
        withdrawal ? eq(withdrawals.id, withdrawal) : undefined,
      ),
    )
    .orderBy(desc(eq(withdrawals.player, player)), asc(withdrawals.createdAt), asc(withdrawals.id))
    .limit(amount)
    .for("update");
  let booked = 0;
  for (const row of stillOut) {
    const part = Math.min(row.amount - row.returned, amount - booked);
    if (part === 0) break;
    await tx
      .update(withdrawals)
      .set({ returned: row.returned + part })
      .where(eq(withdrawals.id, row.id));
    booked += part;
  }
  return booked;
}

export const isWithdrawn = async (db: Db, id: string): Promise<boolean> =>
  (await db.$count(withdrawals, eq(withdrawals.id, id))) > 0;

/**
 * The current name of the asset of an item marked with this id. Deliveries are searched too, since
 * a delivery has no withdrawal until it is acknowledged.
 */
export async function assetMarked(db: Db, id: string): Promise<Asset | undefined> {
  const [row] = await db
    .select({ name: assets.name })
    .from(assets)
    .where(
      sql`${assets.id} in (
        select asset_id from withdrawals where id = ${id}
        union all select asset_id from deliveries where id = ${id} and kind = 'item')`,
    );
  return row?.name;
}

export async function holdDeposit(
  { tx }: Turn,
  operationId: number,
  { asset, amount }: Stack,
  reason: "excess" | "uncertain",
): Promise<void> {
  await tx.insert(heldDeposits).values({ operationId, assetId: assetIdOf(asset), amount, reason });
}

export async function findHeldDeposit(db: Db, id: number) {
  const [row] = await db
    .select({
      player: operations.player,
      asset: assets.name,
      amount: heldDeposits.amount,
      withdrawal: sql<string | null>`${operations.detail} ->> 'withdrawal'`,
    })
    .from(heldDeposits)
    .innerJoin(operations, eq(operations.id, heldDeposits.operationId))
    .innerJoin(assets, eq(assets.id, heldDeposits.assetId))
    .where(eq(heldDeposits.operationId, id));
  return row;
}

/** Records the decision. Returns false if the deposit had already been decided. */
export async function decideHeldDeposit({ tx }: Turn, id: number, decision: "credit" | "dismiss") {
  const decided = await tx
    .update(heldDeposits)
    .set({ decision })
    .where(and(eq(heldDeposits.operationId, id), isNull(heldDeposits.decision)))
    .returning({ id: heldDeposits.operationId });
  return decided.length > 0;
}
