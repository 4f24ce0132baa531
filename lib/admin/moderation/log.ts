import { desc, eq, getTableColumns, sql, type SQL } from "drizzle-orm";
import type { Catalog } from "@/lib/content/catalog/catalog";
import type { LogQuery } from "@/lib/contracts/protocol/operations";
import { actorName } from "@/lib/core/auth/actor-names";
import { flowsOf } from "@/lib/core/ledger/flows";
import { isUndone, loadEntries, undone } from "@/lib/core/ledger/read-operations";
import type { Entry, Operation } from "@/lib/core/ledger/rules";
import { operations } from "@/lib/core/ledger/tables";
import { loadPlayers } from "@/lib/core/players/queries";
import { isAsset, type Stack } from "@/lib/platform/base/asset";
import { toPage } from "@/lib/platform/base/lists";
import type { Db } from "@/lib/platform/db/database";
import { findInLog } from "./log-sql";
import { reversals } from "./tables";

export const PAGE_SIZE = 50;

function heldIn({ asset, held }: NonNullable<Operation["detail"]>): Stack | null {
  return typeof asset === "string" && isAsset(asset) && held
    ? { asset, amount: Number(held) }
    : null;
}

/** The newest operations that match, each with its entries and its players. */
export async function readOperations(
  db: Db,
  where: SQL | undefined,
  limit: number,
  order = [desc(operations.id)],
) {
  const heads = await db
    .select({
      ...getTableColumns(operations),
      actorName: actorName(operations.actor),
      reversedBy: reversals.reversalId,
      reverses: { id: undone.id, kind: undone.kind, at: undone.createdAt },
    })
    .from(operations)
    .leftJoin(reversals, eq(reversals.operationId, operations.id))
    .leftJoin(undone, isUndone)
    .where(where)
    .orderBy(...order)
    .limit(limit);
  const [linesOf, playerOf] = await Promise.all([
    loadEntries(
      db,
      heads.map((head) => head.id),
    ),
    loadPlayers(
      db,
      heads.flatMap((head) => [head.player, head.counterparty]),
    ),
  ]);
  return heads.map(({ player, counterparty, createdAt, ...head }) => {
    const own: Entry[] = linesOf.get(head.id) ?? [];
    const uuids = counterparty ? [player, counterparty] : [player];
    const tax = own.find((line) => line.place === "tax" && line.amount > 0);
    return {
      ...head,
      at: createdAt,
      held: heldIn(head.detail),
      entries: own,
      parties: uuids.map((uuid) => ({ player: playerOf(uuid), ...flowsOf(uuid, own) })),
      tax: tax ? { asset: tax.asset, amount: tax.amount } : null,
    };
  });
}

export type LoggedOperation = Awaited<ReturnType<typeof readOperations>>[number];

export async function findOperation(db: Db, id: number): Promise<LoggedOperation | undefined> {
  return (await readOperations(db, eq(operations.id, id), 1))[0];
}

/**
 * Searches the log. The caller checks access: staff may read all of it, a player only their own.
 */
export async function searchLog(db: Db, catalog: Catalog, query: LogQuery, pageSize = PAGE_SIZE) {
  const rows = pageSize + 1;
  const { ids, order } = await findInLog(db, catalog, query, rows);
  const found = await readOperations(db, sql`${operations.id} = any(array(${ids}))`, rows, order);
  return toPage(found, pageSize, (last) => last.id);
}
