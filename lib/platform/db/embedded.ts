import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdtemp, readdir, rename, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";
import { promisify } from "node:util";
import { PGlite } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import { flushFolder, flushTree } from "@/lib/platform/base/durable-files";
import { errorCode, errorMessage, OperatorError } from "@/lib/platform/base/operator-error";
import { inProcess } from "./availability";
import { withAmbientTransactions, type Connection } from "./database";
import { EmbeddedDisk } from "./embedded-disk";
import { hasEmbedded, successorOf } from "./embedded-folder";
import { exitOnPanic, guardSpace } from "./embedded-guards";
import { forgetInstant } from "./embedded-snapshot";

const SETTINGS = [
  // Nothing replicates from this database. With a minimal log, a restore writes its rows only once.
  ...["wal_level=minimal", "max_wal_senders=0", "min_wal_size=32", "max_wal_size=64"],
  // The default, fdatasync, does nothing in PGlite.
  ...["fsync=on", "wal_sync_method=fsync"],
];

const NO_FSYNC_FLAG = "-F";

export function embeddedConnection(client: PGlite): Connection {
  return {
    db: withAmbientTransactions(drizzle(client)),
    listen: (channel, onPayload) => client.listen(channel, onPayload),
    close: () => client.close(),
  };
}

async function connect(folder: string): Promise<Connection> {
  const startParams = [
    ...PGlite.defaultStartParams.filter((flag) => flag !== NO_FSYNC_FLAG),
    ...SETTINGS.flatMap((one) => ["-c", one]),
  ];
  const disk = new EmbeddedDisk(folder);
  const client = await PGlite.create({ fs: disk, startParams }).catch((error: unknown) => {
    throw disk.lastFault ?? error;
  });
  disk.keepsRoom = true;
  exitOnPanic(client, disk);
  const connection = embeddedConnection(client);
  // A process that was killed during a backup has left its triggers in place.
  await forgetInstant(connection.db);
  let isFull = () => false;
  const availability = {
    ...inProcess(connection.db),
    guardSpace: () => void (isFull = guardSpace(client, folder)),
    get isFull() {
      return isFull();
    },
  };
  return { ...connection, availability };
}

/**
 * Creates the cluster in a child process, so that the 700 MB that this takes are freed afterwards.
 */
async function initialiseCluster(folder: string): Promise<void> {
  const pglite = createRequire(import.meta.url).resolve("@electric-sql/pglite");
  const script = "require(process.argv[1]).PGlite.create(process.argv[2]).then((db) => db.close())";
  // `--liftoff-only` skips optimising the WebAssembly, which is not worth it for a single run.
  await promisify(execFile)(process.execPath, ["--liftoff-only", "-e", script, pglite, folder]);
}

/** Makes a cluster beside `folder` and has `fill` write to it. A failure leaves nothing behind. */
async function draftCluster(folder: string, fill?: (connection: Connection) => Promise<unknown>) {
  const [parent, prefix] = [path.dirname(folder), `${path.basename(folder)}.new`];
  const remove = (draft: string) => rm(draft, { recursive: true, force: true, maxRetries: 3 });
  for (const name of await readdir(parent))
    if (name.startsWith(prefix)) await remove(path.join(parent, name));
  const draft = await mkdtemp(path.join(parent, prefix));
  try {
    await initialiseCluster(draft);
    if (fill) {
      const connection = await connect(draft);
      await fill(connection).finally(() => connection.close());
    }
    await flushTree(draft);
    return draft;
  } catch (error) {
    await remove(draft);
    throw error;
  }
}

/**
 * Opens the embedded database, and creates it if need be. The caller must hold the data folder's
 * lock, since two processes on one folder lose data silently.
 */
export async function openEmbedded(folder: string): Promise<Connection> {
  if (existsSync(folder)) await rm(successorOf(folder), { recursive: true, force: true });
  else await rename(hasEmbedded(folder) ? successorOf(folder) : await draftCluster(folder), folder);
  await flushFolder(path.dirname(folder));
  return connect(folder).catch((cause: unknown) => {
    const advice =
      errorCode(cause) === "ENOSPC"
        ? "Free some space on its disk, and start again."
        : "If it is damaged, go back to the newest backup with: classeur restore FILE --replace";
    throw new OperatorError(
      `The database in ${folder} cannot be opened (${errorMessage(cause)}). ${advice}`,
      { cause },
    );
  });
}

/**
 * Replaces the cluster in `folder` with a new one. The old one, if any, moves to `aside`. If this
 * is interrupted at any point, `openEmbedded` finds either the old cluster or the new one, whole.
 */
export async function replaceEmbedded(
  folder: string,
  aside: string,
  fill: (connection: Connection) => Promise<unknown>,
): Promise<void> {
  const draft = await draftCluster(folder, fill);
  await rm(successorOf(folder), { recursive: true, force: true });
  await rename(draft, successorOf(folder));
  if (existsSync(folder)) await rename(folder, aside);
  await rename(successorOf(folder), folder);
  await flushFolder(path.dirname(folder));
}
