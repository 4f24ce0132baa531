import { sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { Catalog } from "@/lib/content/catalog/catalog";
import type { LogQuery } from "@/lib/contracts/protocol/operations";
import type { Asset } from "@/lib/platform/base/asset";
import { toPage } from "@/lib/platform/base/lists";
import type { Db } from "@/lib/platform/db/database";
import { onlyRow, queryRows } from "@/lib/platform/db/raw";
import { findInLog } from "./log-sql";
import { readOperations } from "./read-operations";

export const PAGE_SIZE = 50;

export type LoggedOperation = Awaited<ReturnType<typeof readOperations>>[number];

/** Every asset that an operation names, some of them more than once. */
export const assetsIn = ({ parties, held }: LoggedOperation): Asset[] =>
  [
    ...parties.flatMap(({ gave, got, setAside, released }) =>
      [gave, got, setAside, released].flat(),
    ),
    ...(held ? [held] : []),
  ].map(({ asset }) => asset);

const foundIds = z.object({ ids: z.array(z.number()) });

/**
 * The operations whose ids a query selects, in its order. Only that query depends on the filters,
 * so only it is planned again at each call.
 */
export async function selectOperations(db: Db, idQuery: SQL, reader?: string) {
  const found = await queryRows(db, foundIds, sql`select to_json(array(${idQuery})) as ids`);
  return readOperations(db, onlyRow(found).ids, reader);
}

export async function findOperation(db: Db, id: number): Promise<LoggedOperation | undefined> {
  return (await readOperations(db, [id]))[0];
}

/** Searches the log. The caller checks access: only staff and game servers may read it. */
export async function searchLog(db: Db, catalog: Catalog, query: LogQuery, pageSize = PAGE_SIZE) {
  const found = await selectOperations(db, await findInLog(db, catalog, query, pageSize + 1));
  return toPage(found, pageSize, (last) => last.id);
}

/** A player's operations, to be shown to that player alone: their own bids are not sealed. */
export async function readOwnLog(
  db: Db,
  catalog: Catalog,
  player: string,
  query: LogQuery,
  pageSize = PAGE_SIZE,
) {
  const ids = await findInLog(db, catalog, { ...query, player }, pageSize + 1);
  return toPage(await selectOperations(db, ids, player), pageSize, (last) => last.id);
}
