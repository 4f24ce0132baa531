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

const SETTINGS = [
  // Nothing replicates from it, and so a restore writes its rows once, not to the log as well.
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

/** In a process of its own, which gives back the 700 MB that it takes. */
async function initialiseCluster(folder: string): Promise<void> {
  const pglite = createRequire(import.meta.url).resolve("@electric-sql/pglite");
  const script = "require(process.argv[1]).PGlite.create(process.argv[2]).then((db) => db.close())";
  // Optimising code that runs once would cost more than it saves.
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

/** The caller holds the data folder's lock: two processes on one folder lose data silently. */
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
 * Puts a new cluster in the place of `folder`, which moves to `aside` if it exists. However this
 * is interrupted, `openEmbedded` finds the old one or the new one, whole.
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
