import { sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { OnProgress } from "@/lib/platform/base/progress";
import type { Db } from "@/lib/platform/db/database";
import type { Migrations } from "@/lib/platform/db/migrate";
import { jsonParam, queryRows } from "@/lib/platform/db/raw";

// The database's own catalogues say which objects exist. The migrations are only searched for
// names, to tell which of those objects are Classeur's. That way, another program's tables in the
// same database are neither copied nor dropped.

const NAMED =
  /\b(?:create(?: or replace| unlogged)? (?:table|view|sequence|function|type)|rename to)\s+(?:if not exists\s+)?(?:"?public"?\.)?"?(\w+)/gi;

function ours(migrations: Migrations): SQL {
  const names = [...migrations.flat().join("\n").matchAll(NAMED)].map(([, name]) => name);
  return sql`(select jsonb_array_elements_text(${jsonParam(["migrations", ...names])}))`;
}

const HERE = sql`(select oid from pg_namespace where nspname = current_schema())`;

const ourRelations = (migrations: Migrations, kind: "r" | "v" | "S") => sql`(
  select oid from pg_class
  where relnamespace = ${HERE} and relkind::text = ${kind} and relname in ${ours(migrations)})`;

export interface Table {
  name: string;
  columns: string[];
}

export const identifiers = (names: readonly string[]): SQL =>
  sql.join(
    names.map((name) => sql.identifier(name)),
    sql`, `,
  );

/**
 * Lists our tables and their columns. Generated columns are left out: a restore recomputes them.
 */
export const listTables = (db: Db, migrations: Migrations): Promise<Table[]> =>
  queryRows(
    db,
    z.object({ name: z.string(), columns: z.array(z.string()) }),
    sql`
      select relname as name, json_agg(attname order by attnum) as columns
      from pg_class join pg_attribute on attrelid = pg_class.oid
      where pg_class.oid in ${ourRelations(migrations, "r")}
        and attnum > 0 and not attisdropped and attgenerated = ''
      group by relname order by relname`,
  );

export const listSequences = (db: Db, migrations: Migrations) =>
  queryRows(
    db,
    z.object({ name: z.string(), last: z.string().nullable() }),
    sql`
      select relname as name, pg_sequence_last_value(oid)::text as last from pg_class
      where relkind = 'S' and (oid in ${ourRelations(migrations, "S")} or oid in (
        select objid from pg_depend
        where classid = 'pg_class'::regclass and refclassid = 'pg_class'::regclass
          and refobjid in ${ourRelations(migrations, "r")}))
      order by relname`,
  );

/**
 * Drops our objects without `cascade`. If someone has built on our tables, such as with a view, the
 * drop fails instead of destroying their work.
 */
export async function dropSchema(db: Db, migrations: Migrations): Promise<void> {
  const named = (kind: "r" | "v" | "S") =>
    sql`select oid::regclass::text from ${ourRelations(migrations, kind)} as ours`;
  const kinds = {
    view: named("v"),
    table: named("r"),
    sequence: named("S"),
    function: sql`select oid::regprocedure::text from pg_proc
      where pronamespace = ${HERE} and proname in ${ours(migrations)}`,
    type: sql`select oid::regtype::text from pg_type
      where typnamespace = ${HERE} and typname in ${ours(migrations)}`,
  };
  for (const [kind, query] of Object.entries(kinds)) {
    const found = await queryRows(
      db,
      z.object({ name: z.string() }),
      sql`select name from (${query}) as found(name)`,
    );
    const names = found.map(({ name }) => name).join(", ");
    if (names) await db.execute(sql.raw(`drop ${kind} ${names}`));
  }
}

/**
 * Disables our triggers and drops our keys and indexes, then returns a function that restores them.
 * In between, rows load in any order and much faster. Every key is checked once, when it is
 * restored.
 */
export async function suspendRules(db: Db, migrations: Migrations) {
  const tables = ourRelations(migrations, "r");
  const steps = await queryRows(
    db,
    z.object({ off: z.string(), back: z.string() }),
    sql`
      select case contype when 'f' then 1 else 2 end as stage,
        format('alter table %s drop constraint %I', conrelid::regclass, conname) as off,
        format('alter table %s add constraint %I %s',
          conrelid::regclass, conname, pg_get_constraintdef(oid)) as back
      from pg_constraint where contype in ('f', 'p', 'u') and conrelid in ${tables}
      union all
      select 3, format('drop index %s', indexrelid::regclass), pg_get_indexdef(indexrelid)
      from pg_index where indrelid in ${tables} and not exists (
        select from pg_constraint where conindid = indexrelid and contype <> 'f')
      union all
      select distinct 4, format('alter table %s disable trigger user', tgrelid::regclass),
        format('alter table %s enable trigger user', tgrelid::regclass)
      from pg_trigger where not tgisinternal and tgrelid in ${tables}
      order by stage`,
  );
  for (const { off } of steps) await db.execute(sql.raw(off));
  return async (onProgress?: OnProgress) => {
    for (const [index, { back }] of steps.toReversed().entries()) {
      await db.execute(sql.raw(back));
      onProgress?.(index + 1, steps.length);
    }
  };
}
