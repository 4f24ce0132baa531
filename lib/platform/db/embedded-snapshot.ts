import { sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { Db, Tx } from "./database";
import { int8, onlyRow, queryRows } from "./raw";

// The embedded database has one connection, so a long transaction would hold up every other query.
// This file keeps a view of one instant across many short transactions instead.
//
// Transactions run one after another here, and each row records the transaction that wrote it
// (`xmin`). A row that is older than the instant is therefore unchanged since. When such a row is
// updated or deleted, a trigger saves it with its position on disk (`ctid`). The table as it was
// is made of its older rows and its saved rows, each at its old position.
//
// None of this holds on a PostgreSQL server, where transactions overlap.

export const SNAPSHOT_SCHEMA = "classeur_snapshot";

const SAVED_ROWS = sql.raw(`${SNAPSHOT_SCHEMA}.saved_rows`);
const SAVE_ROW = sql.raw(`${SNAPSHOT_SCHEMA}.save_row()`);

/** `age` only tells which of two transactions came first if they are less than 2³¹ apart. */
const LAST_COMPARABLE_TRANSACTION = 2_000_000_000;

export interface KeptInstant {
  /** The table's rows as they were, with their `ctid`, for the `from` of a query. */
  rowsOf(table: string, columns: readonly string[]): SQL;
  /** Throws if a table was truncated or rewritten since, which loses or moves rows unnoticed. */
  requireIntact(): Promise<void>;
}

async function filesOf(db: Db, tables: readonly string[]): Promise<string> {
  const files = tables.map((table) => sql`pg_relation_filenode(quote_ident(${table}))`);
  const query = sql`select array[${sql.join(files, sql`, `)}]::text as files`;
  return onlyRow(await queryRows(db, z.object({ files: z.string() }), query)).files;
}

/** Removes the triggers and the saved rows, if there are any. It works on a nearly full disk. */
export async function forgetInstant(db: Db): Promise<void> {
  await db.execute(sql.raw(`drop schema if exists ${SNAPSHOT_SCHEMA} cascade`));
}

/**
 * Keeps the tables readable as `tx` sees them, until `forgetInstant`. Only one instant can be kept
 * at a time. Returns null if the database has run too many transactions for this.
 */
export async function keepInstant(
  db: Db,
  tx: Tx,
  tables: readonly string[],
): Promise<KeptInstant | null> {
  const { id } = onlyRow(
    await queryRows(tx, z.object({ id: int8 }), sql`select pg_current_xact_id()::text::int8 as id`),
  );
  if (id > LAST_COMPARABLE_TRANSACTION) return null;
  const isOlder = (row: string) => sql.raw(`age(${row}.xmin) > age('${id}'::xid)`);

  await forgetInstant(tx);
  await tx.execute(sql.raw(`create schema ${SNAPSHOT_SCHEMA}`));
  // The table is unlogged, since a crash also ends whatever was reading the instant.
  await tx.execute(sql`create unlogged table ${SAVED_ROWS} (
    relation name, place tid, content text, primary key (relation, place))`);
  await tx.execute(sql`create function ${SAVE_ROW} returns trigger language plpgsql as $$ begin
    insert into ${SAVED_ROWS} values (tg_table_name, old.ctid, old::text);
    return null;
  end $$`);
  for (const table of tables) {
    await tx.execute(sql`create trigger save_row after update or delete on ${sql.identifier(table)}
      for each row when (${isOlder("old")}) execute function ${SAVE_ROW}`);
  }
  const files = await filesOf(tx, tables);

  return {
    rowsOf(table, columns) {
      const name = sql`public.${sql.identifier(table)}`;
      const values = sql.join(
        columns.map((column) => sql`kept.${sql.identifier(column)}`),
        sql`, `,
      );
      return sql`(
        select kept.ctid, ${values} from ${name} as kept where ${isOlder("kept")}
        union all
        select saved.place, ${values}
        from ${SAVED_ROWS} as saved, unnest(array[saved.content::${name}]) as kept
        where saved.relation = ${table}) as instant`.inlineParams();
    },
    async requireIntact() {
      if ((await filesOf(db, tables)) !== files) throw new Error("a table was rewritten meanwhile");
    },
  };
}
