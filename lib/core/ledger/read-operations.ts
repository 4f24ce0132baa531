import { eq, getTableColumns, inArray, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { groupBy } from "@/lib/platform/base/lists";
import type { Db } from "@/lib/platform/db/database";
import { assets, entries, operations } from "./tables";

/** The operation that a reversal undid. Join it to `operations` on `isUndone`. */
export const undone = alias(operations, "undone");
export const isUndone = eq(undone.id, sql`(${operations.detail}->>'reverses')::bigint`);

/** The entries of these operations, by operation. */
export async function loadEntries(db: Db, ids: number[]) {
  const { operationId, place, player, amount } = entries;
  const lines = await db
    .select({ operationId, place, player, asset: assets.name, amount })
    .from(entries)
    .innerJoin(assets, eq(assets.id, entries.assetId))
    .where(inArray(operationId, ids))
    .orderBy(operationId, entries.line);
  return groupBy(lines, (line) => line.operationId);
}

/**
 * Loads operations by id, each with its entries. A reversal also has the operation that it undid.
 */
export async function loadOperations(db: Db, ids: number[]) {
  const [heads, entriesOf] = await Promise.all([
    db
      .select({ ...getTableColumns(operations), undone })
      .from(operations)
      .leftJoin(undone, isUndone)
      .where(inArray(operations.id, ids)),
    loadEntries(db, ids),
  ]);
  return new Map(
    heads.map((head) => [head.id, { ...head, entries: entriesOf.get(head.id) ?? [] }]),
  );
}

export type LoadedOperation = NonNullable<
  ReturnType<Awaited<ReturnType<typeof loadOperations>>["get"]>
>;
