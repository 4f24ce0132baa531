import { performance } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { sql, type SQL } from "drizzle-orm";
import { isRefusal } from "@/lib/platform/base/refusal";
import { fixTextFormats } from "@/lib/platform/db/copy";
import type { Db, Tx } from "@/lib/platform/db/database";
import { forgetInstant, keepInstant } from "@/lib/platform/db/embedded-snapshot";
import { liftTimeLimits } from "@/lib/platform/db/migrate";
import type { Table } from "./schema";

/** The database as it was at one instant. */
export interface Snapshot {
  /** About how much of a table to read at once. */
  blockBytes: number;
  /** Set if the embedded database goes on taking changes meanwhile, and needs room for them. */
  takesChanges?: true;
  /** The table's rows with their `ctid`, for the `from` of a query. */
  rowsOf(table: Table): SQL;
  read<T>(query: (tx: Tx) => Promise<T>): Promise<T>;
}

/** `begin` runs at the snapshot's instant, and names the tables that `use` will read. */
type WithSnapshot = <Outline extends { tables: Table[] }, Result>(
  db: Db,
  begin: (tx: Tx) => Promise<Outline>,
  use: (snapshot: Snapshot, outline: Outline) => Promise<Result>,
) => Promise<Result>;

/** Writes nothing. On the embedded database, every other query waits until it ends. */
export const inOneTransaction: WithSnapshot = (db, begin, use) =>
  db.transaction(
    async (tx) => {
      await liftTimeLimits(tx);
      await fixTextFormats(tx);
      const snapshot: Snapshot = {
        blockBytes: 2 ** 20,
        rowsOf: ({ name }) => sql`${sql.identifier(name)}`,
        read: (query) => query(tx),
      };
      return use(snapshot, await begin(tx));
    },
    { isolationLevel: "repeatable read", accessMode: "read only" },
  );

/**
 * The embedded database works on the site's own thread. This leaves the thread to requests for as
 * long as they keep it busy, up to `maxMs`.
 */
async function giveWay(maxMs: number): Promise<void> {
  const end = performance.now() + maxMs;
  for (;;) {
    const before = performance.eventLoopUtilization();
    await sleep(1);
    if (performance.eventLoopUtilization(before).utilization < 0.5) return;
    if (performance.now() >= end) return;
  }
}

async function readBriefly<T>(db: Db, query: (tx: Tx) => Promise<T>): Promise<T> {
  const start = performance.now();
  const result = await db.transaction(async (tx) => {
    await fixTextFormats(tx);
    return query(tx);
  });
  await giveWay(performance.now() - start);
  return result;
}

const stepThrough: WithSnapshot = async (db, begin, use) => {
  const begun = await db
    .transaction(async (tx) => {
      const outline = await begin(tx);
      const names = outline.tables.map(({ name }) => name);
      return { outline, instant: await keepInstant(db, tx, names) };
    })
    .catch((error: unknown) => {
      // A nearly full disk refuses the triggers, and that is when a backup matters most.
      if (isRefusal(error) && error.code === "disk_full") return null;
      throw error;
    });
  if (!begun?.instant) return inOneTransaction(db, begin, use);
  const { outline, instant } = begun;
  try {
    const snapshot: Snapshot = {
      blockBytes: 2 ** 18,
      takesChanges: true,
      rowsOf: ({ name, columns }) => instant.rowsOf(name, columns),
      read: (query) => readBriefly(db, query),
    };
    const result = await use(snapshot, outline);
    await instant.requireIntact();
    return result;
  } finally {
    await forgetInstant(db);
  }
};

const lastInLine = new WeakMap<Db, Promise<unknown>>();

/**
 * For the embedded database only. Reads in short transactions, between which other queries and
 * writes go on. A second snapshot waits for the first to end.
 */
export const inShortSteps: WithSnapshot = (db, begin, use) => {
  const run = () => stepThrough(db, begin, use);
  const result = (lastInLine.get(db) ?? Promise.resolve()).then(run, run);
  lastInLine.set(db, result);
  return result;
};
