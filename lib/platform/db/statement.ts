import { sql, type SQL, type SQLWrapper } from "drizzle-orm";
import type { z } from "zod";
import type { Db } from "./database";
import { failUnsent } from "./pipeline";
import { rowsOf } from "./raw";
import { compile, sendPrepared, type Compiled } from "./send-prepared";

interface Parameter<Value> {
  cast: string;
  encode(value: Value): string | number | null;
}

const plain = <Value extends string | number>(cast: string): Parameter<Value> => ({
  cast,
  encode: (value) => value,
});

/** The kinds of value that a statement takes. */
export const param = {
  text: plain<string>("text"),
  uuid: plain<string>("uuid"),
  integer: plain<number>("integer"),
  bigint: plain<number>("bigint"),
  boolean: { cast: "text::boolean", encode: (value: boolean) => String(value) },
  time: { cast: "text::timestamptz", encode: (date: Date) => date.toISOString() },
  /** Many rows as one value, to be read with `jsonb_to_recordset`. */
  json: { cast: "text::jsonb", encode: (value: unknown) => JSON.stringify(value) },
  /** A list, to be matched with `isAmong`. */
  uuids: { cast: "text::uuid[]", encode: (uuids: readonly string[]) => `{${uuids.join()}}` },
};

/**
 * Tests whether a column is in a `param.uuids` list. The subquery hides the list's length from
 * PostgreSQL, which would otherwise plan the statement again at every call.
 */
export const isAmong = (column: SQLWrapper, uuids: SQL): SQL =>
  sql`${column} = any((select ${uuids})::uuid[])`;

type Kinds = Record<string, Parameter<never>>;
type Values<Takes extends Kinds> = { [Name in keyof Takes]: Parameters<Takes[Name]["encode"]>[0] };

interface Definition<Takes, Row> {
  takes: Takes;
  /** The schema of a row. Leave it out for a statement that returns no rows. */
  gives?: z.ZodType<Row>;
  sql: (values: Record<keyof Takes, SQL>) => SQL;
}

/**
 * SQL that runs often: built once, and prepared once on each connection. PostgreSQL may keep one
 * plan for all values, so the best plan must not depend on them. A call sends the statement at
 * once, and those of a transaction run in the order of their calls.
 */
export function statement<Takes extends Kinds, Row = never>(definition: Definition<Takes, Row>) {
  const kinds = Object.entries(definition.takes);
  const slots = kinds.map(([name, { cast }]) => [
    name,
    sql`${sql.placeholder(name)}::${sql.raw(cast)}`,
  ]);
  const { gives } = definition;
  const read = (result: unknown) => (gives ? rowsOf(gives, result) : []);
  let compiled: Compiled | undefined;
  return (db: Db, values: Values<Takes>): Promise<Row[]> => {
    try {
      compiled ??= compile(definition.sql(Object.fromEntries(slots) as Record<keyof Takes, SQL>));
      const encoded: Record<string, unknown> = {};
      for (const [name, kind] of kinds) encoded[name] = kind.encode(values[name] as never);
      return sendPrepared(db, compiled, encoded, read);
    } catch (error) {
      return failUnsent(db, error);
    }
  };
}

interface Preparable<Result> {
  prepare(name: string): { execute(values?: Record<string, unknown>): Promise<Result> };
}

/**
 * Like `statement`, for a Drizzle query whose values are `sql.placeholder`s. Drizzle ties a
 * prepared query to a session, so it is built again in each transaction.
 */
export function preparedQuery<Result>(build: (db: Db) => Preparable<Result>) {
  const bySession = new WeakMap<object, ReturnType<Preparable<Result>["prepare"]>>();
  return (db: Db, values: Record<string, unknown> = {}): Promise<Result> => {
    const { session } = db._;
    const query = bySession.get(session) ?? build(db).prepare("prepared");
    bySession.set(session, query);
    return query.execute(values);
  };
}
