import type { PGlite } from "@electric-sql/pglite";
import { log } from "@/lib/platform/base/log";
import { errorMessage } from "@/lib/platform/base/operator-error";
import { freeBytes, type EmbeddedDisk } from "./embedded-disk";
import { databaseFault, diskFull } from "./faults";

const MEGABYTE = 2 ** 20;

/**
 * Changes stop below this much free space, which is enough for a log file and a large command. They
 * resume at a slightly higher figure, so that the state does not flicker.
 */
const STOPS_UNDER_MB = 32;
const RESUMES_AT_MB = 36;
const SPARE_MB = 40;

const READ_ONLY = "25006";

/** The exit status with which PGlite says that a statement failed but the session goes on. */
const ORDINARY_ERROR = 100;

/**
 * Throws as a full disk would, a little before changes would be refused. A backup calls it as it
 * grows, so that it cannot take the last of the space from the database that it runs beside.
 */
export function requireSpareRoom(folder: string): void {
  if (freeBytes(folder) < SPARE_MB * MEGABYTE)
    throw Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
}

/**
 * Makes transactions read-only while the disk is nearly full. Single statements, such as noting
 * that a server was seen, are too small to matter, and pages need some of them.
 */
export function guardSpace(client: PGlite, folder: string): () => boolean {
  let wasFull = false;
  function isFull(): boolean {
    const freeMb = Math.floor(freeBytes(folder) / MEGABYTE);
    if (wasFull === freeMb < (wasFull ? RESUMES_AT_MB : STOPS_UNDER_MB)) return wasFull;
    if (wasFull) log.info("The disk has room again: changes are accepted.", { freeMb });
    else {
      const advice = `changes are refused until ${RESUMES_AT_MB} MB are free.`;
      log.error(`The disk of ${folder} is nearly full: ${advice}`, { freeMb });
    }
    return (wasFull = !wasFull);
  }

  const transaction = client.transaction.bind(client);
  client.transaction = (work) =>
    transaction(async (tx) => {
      if (!isFull()) return work(tx);
      await tx.exec("set transaction read only");
      return work(tx).catch((error: unknown) => {
        throw databaseFault(error)?.code === READ_ONLY ? diskFull() : error;
      });
    });
  return isFull;
}

/**
 * When PostgreSQL cannot write its log, it aborts. PGlite then calls it in an endless loop, and the
 * process does not even handle signals. Only a restart can recover the database, so this logs the
 * cause and exits.
 */
export function exitOnPanic({ Module: module }: PGlite, disk: EmbeddedDisk): void {
  const runOnce = module._PostgresMainLoopOnce;
  module._PostgresMainLoopOnce = () => {
    try {
      runOnce();
    } catch (error) {
      const { name, status } = error as { name?: string; status?: number };
      const hasExited = name === "ExitStatus" && status !== ORDINARY_ERROR;
      if (!hasExited && !(error instanceof WebAssembly.RuntimeError)) throw error;
      log.error(
        `The embedded database has stopped (${errorMessage(disk.lastFault ?? error)}). ` +
          "What was acknowledged is safe. Free or mend its disk, then start Classeur again.",
      );
      process.exit(1);
    }
  };
}
