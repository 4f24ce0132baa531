import { DrizzleQueryError, is, Placeholder, type SQL } from "drizzle-orm";
import { PgDialect } from "drizzle-orm/pg-core";
import type { Db } from "./database";
import { driverOf } from "./driver";
import { requireOnTime } from "./pipeline";

// On PostgreSQL, a statement goes straight to the driver. Drizzle would wrap it in a dozen promises,
// and under Next.js each promise runs the hooks of every AsyncLocalStorage.

/** No SQL text can hold this character. */
const GAP = "\0";

class GappedDialect extends PgDialect {
  override escapeParam = () => GAP;
}

export function compile(query: SQL) {
  const { sql: gapped, params } = new GappedDialect().sqlToQuery(query);
  const parts = gapped.split(GAP);
  return {
    text: parts.reduce((before, part, number) => `${before}$${number}${part}`),
    /** The driver finds a prepared statement by its template, without reading the text. */
    template: Object.assign(parts, { raw: parts }),
    params: params.map((value) => ({ value, name: is(value, Placeholder) && value.name })),
  };
}

export type Compiled = ReturnType<typeof compile>;

/** Sends the statement at once, and gives its result to `read`. */
export function sendPrepared<Answer>(
  db: Db,
  { text, template, params }: Compiled,
  named: Record<string, unknown>,
  read: (result: unknown) => Answer,
): Promise<Answer> {
  const { session } = db._;
  requireOnTime(session, text);
  const values = params.map(({ name, value }) => (name ? named[name] : value));
  const driver = driverOf(session);
  if (!("unsafe" in driver)) {
    const query = { sql: text, params: values };
    return session.prepareQuery(query, undefined, undefined, false).execute().then(read);
  }
  return driver(template, ...(values as (string | number | null)[])).then(read, (error: Error) => {
    throw new DrizzleQueryError(text, values, error);
  });
}
