import { sql } from "drizzle-orm";
import { z } from "zod";
import { copyOut } from "@/lib/platform/db/copy";
import type { Tx } from "@/lib/platform/db/database";
import { int8, onlyRow, queryRows } from "@/lib/platform/db/raw";
import { countRows, type Block } from "./format";
import { identifiers, type Table } from "./schema";
import type { Snapshot } from "./snapshots";

/** A table with its size on disk. `bytes` also counts the large values stored outside its pages. */
export type SizedTable = Table & { pages: number; bytes: number };

export async function withSize(tx: Tx, table: Table): Promise<SizedTable> {
  const size = await queryRows(
    tx,
    z.object({ pages: int8, bytes: int8 }),
    sql`
      select pg_relation_size(oid) / current_setting('block_size')::integer as pages,
        pg_relation_size(oid) + coalesce(pg_relation_size(nullif(reltoastrelid, 0)), 0) as bytes
      from pg_class where oid = quote_ident(${table.name})::regclass`,
  );
  return { ...table, ...onlyRow(size) };
}

const position = (page: number) => sql.raw(`'(${page},0)'::tid`);

const pagesBetween = (first: number, end: number) =>
  sql`ctid >= ${position(first)} and ctid < ${position(end)}`;

/**
 * Yields `where` conditions that split a table into pieces of about a block, by the position of the
 * rows on disk (`ctid`). `share` is how much of the table has been covered, up to 1.
 */
async function* piecesOf(snapshot: Snapshot, table: SizedTable) {
  const { pages, bytes } = table;
  const step = Math.floor((snapshot.blockBytes * pages) / bytes);
  for (let page = 0; page < pages; page += Math.max(step, 1)) {
    if (step > 0) {
      yield { where: pagesBetween(page, page + step), share: Math.min(1, (page + step) / pages) };
      continue;
    }
    // PostgreSQL stores large values outside their row's page (TOAST). In this table one page
    // stands for more than a block of data, so the rows are taken one by one.
    const rows = await snapshot.read((tx) =>
      queryRows(
        tx,
        z.object({ at: z.string().regex(/^\(\d+,\d+\)$/) }),
        sql`select ctid::text as at from ${snapshot.rowsOf(table)} where ${pagesBetween(page, page + 1)}`,
      ),
    );
    for (const [index, { at }] of rows.entries()) {
      const share = (page + (index + 1) / rows.length) / pages;
      yield { where: sql.raw(`ctid = '${at}'::tid`), share };
    }
  }
}

/** Reads a table in blocks, some of which may be empty. */
export async function* blocksOf(
  snapshot: Snapshot,
  table: SizedTable,
): AsyncGenerator<Block & { share: number }> {
  for await (const { where, share } of piecesOf(snapshot, table)) {
    const query = sql`select ${identifiers(table.columns)} from ${snapshot.rowsOf(table)} where ${where}`;
    const data = await snapshot.read((tx) => copyOut(tx, query));
    yield { table: table.name, rows: countRows(data), data, share };
  }
}
