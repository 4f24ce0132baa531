import { sql } from "drizzle-orm";
import { z } from "zod";
import { copyOut } from "@/lib/platform/db/copy";
import type { Tx } from "@/lib/platform/db/database";
import { int8, onlyRow, queryRows } from "@/lib/platform/db/raw";
import { countRows, type Block } from "./format";
import { identifiers, type Table } from "./schema";

const BLOCK_BYTES = 2 ** 20;

const position = (page: number) => sql.raw(`'(${page},0)'::tid`);

const pagesBetween = (first: number, end: number) =>
  sql`ctid >= ${position(first)} and ctid < ${position(end)}`;

/**
 * Yields `where` conditions that split a table into pieces of about `BLOCK_BYTES`, by the position
 * of the rows on disk (`ctid`).
 */
async function* piecesOf(tx: Tx, name: string) {
  const { pages, bytes } = onlyRow(
    await queryRows(
      tx,
      z.object({ pages: int8, bytes: int8 }),
      sql`
        select pg_relation_size(oid) / current_setting('block_size')::integer as pages,
          pg_relation_size(oid) + coalesce(pg_relation_size(nullif(reltoastrelid, 0)), 0) as bytes
        from pg_class where oid = quote_ident(${name})::regclass`,
    ),
  );
  const step = Math.floor((BLOCK_BYTES * pages) / bytes);
  for (let page = 0; page < pages; page += Math.max(step, 1)) {
    if (step > 0) {
      yield pagesBetween(page, page + step);
      continue;
    }
    // PostgreSQL stores large values outside their row's page (TOAST). In this table one page
    // stands for more than a block of data, so the rows are taken one by one.
    const rows = await queryRows(
      tx,
      z.object({ at: z.string().regex(/^\(\d+,\d+\)$/) }),
      sql`select ctid::text as at from ${sql.identifier(name)} where ${pagesBetween(page, page + 1)}`,
    );
    for (const { at } of rows) yield sql.raw(`ctid = '${at}'::tid`);
  }
}

/**
 * Reads a table in blocks. Rows are selected by their position on disk, so the transaction must use
 * a single snapshot, or nothing else may be writing.
 */
export async function* blocksOf(tx: Tx, { name, columns }: Table): AsyncGenerator<Block> {
  for await (const piece of piecesOf(tx, name)) {
    const data = await copyOut(
      tx,
      sql`select ${identifiers(columns)} from ${sql.identifier(name)} where ${piece}`,
    );
    if (data.length > 0) yield { table: name, rows: countRows(data), data };
  }
}
