import { AsyncLocalStorage } from "node:async_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import { logFailure } from "@/lib/platform/base/log";
import type { Availability } from "./availability";
import { databaseFault, diskFull } from "./faults";
import { joinPipeline, runPipelined } from "./pipeline";

export type Db = PgDatabase<PgQueryResultHKT>;
export type Tx = Parameters<Parameters<Db["transaction"]>[0]>[0];

export interface Connection {
  db: Db;
  /** Unset for a database that is only in memory. */
  availability?: Availability;
  /** `onGap` is called when notifications may have been missed, after a reconnection. */
  listen(
    channel: string,
    onPayload: (payload: string) => void,
    onGap: () => void,
  ): Promise<unknown>;
  close(): Promise<void>;
}

const DEADLOCK = "40P01";
const DISK_FULL = "53100";
const MAX_ATTEMPTS = 4;

// All databases share one AsyncLocalStorage. In Node 20, every instance that was ever used slows
// down every promise.
const scopes = new AsyncLocalStorage<ReadonlyMap<Db, { tx: Tx | undefined }>>();

// On the global object, because the command line and the site are separate bundles in one process.
const owners = ((globalThis as { classeurTransactions?: WeakMap<Db, Db> }).classeurTransactions ??=
  new WeakMap<Db, Db>());

/** The database of a transaction, for a cache that is kept by database. A database is its own. */
export const databaseOf = (db: Db): Db => owners.get(db) ?? db;

/**
 * Wraps a database so that any query made during a transaction joins that transaction. A stray
 * query on the bare connection would hang the embedded database, and escape the rollback on
 * PostgreSQL. A transaction that loses a deadlock runs again, so it must have no effects outside
 * the database. `commitsAhead` saves a round trip, so the embedded database has no use for it.
 */
export function withAmbientTransactions(root: Db, { commitsAhead = false } = {}): Db {
  const openTransaction = () => scopes.getStore()?.get(root)?.tx;

  const transaction: Db["transaction"] = async (work, config) => {
    const open = openTransaction();
    if (open) return joinPipeline(open, work);
    const outer = scopes.getStore();
    for (let attempt = 1; ; attempt++) {
      const scope: { tx: Tx | undefined } = { tx: undefined };
      const begin = (run: typeof work) =>
        root.transaction((tx) => {
          scope.tx = tx;
          owners.set(tx, db);
          return scopes.run(new Map(outer).set(root, scope), run, tx);
        }, config);
      try {
        return await runPipelined(begin, work, commitsAhead);
      } catch (error) {
        const code = databaseFault(error)?.code;
        if (code === DISK_FULL) {
          logFailure("writing to the database", error);
          throw diskFull();
        }
        if (code !== DEADLOCK || attempt === MAX_ATTEMPTS) throw error;
      } finally {
        // A timer started in the transaction inherits this scope, and must not use the ended
        // transaction.
        scope.tx = undefined;
      }
      await sleep(Math.random() * 20 * attempt);
    }
  };

  const db = new Proxy(root, {
    get(_, key) {
      if (key === "transaction") return transaction;
      const target = openTransaction() ?? root;
      const member: unknown = Reflect.get(target, key);
      return typeof member === "function" ? (member.bind(target) as unknown) : member;
    },
  });
  return db;
}
