import { randomBytes } from "node:crypto";
import { open, readdir, rename, rm, stat, type FileHandle } from "node:fs/promises";
import path from "node:path";
import { errorCode } from "./operator-error";
import { MINUTE_MS } from "./time";

/** Ends the name of a file that is being written, or whose writer was killed, with that writer's pid. */
const DRAFT = /\.(?:(\d+)-)?[\da-f]{8}\.partial$/;

/** A pid may have gone to another process since, but no writer is silent for this long. */
const ABANDONED_AFTER_MS = 10 * MINUTE_MS;

async function flush(file: string, flags: string): Promise<void> {
  const handle = await open(file, flags);
  await handle.sync().finally(() => handle.close());
}

/** What makes a rename survive a power cut. Windows and some network shares cannot do it. */
export const flushFolder = (folder: string): Promise<void> => flush(folder, "r").catch(() => {});

export async function flushTree(folder: string): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const inner = path.join(folder, entry.name);
    await (entry.isDirectory() ? flushTree(inner) : flush(inner, "r+"));
  }
  await flushFolder(folder);
}

/** The file is its owner's alone, appears whole or not at all, and is on disk once this returns. */
export async function writePrivateFile<T>(
  file: string,
  write: (handle: FileHandle) => Promise<T>,
): Promise<T> {
  await clearAbandonedDrafts(path.dirname(file));
  const draft = `${file}.${process.pid}-${randomBytes(4).toString("hex")}.partial`;
  const handle = await open(draft, "wx", 0o600);
  try {
    const result = await write(handle);
    await handle.sync();
    await handle.close();
    await rename(draft, file);
    await flushFolder(path.dirname(file));
    return result;
  } catch (error) {
    await handle.close();
    await rm(draft, { force: true });
    throw error;
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

/** Removes what a killed `writePrivateFile` left in a folder. It never fails: this is only tidying. */
export async function clearAbandonedDrafts(folder: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    const [isDraft, pid] = DRAFT.exec(name) ?? [];
    if (!isDraft) continue;
    const file = path.join(folder, name);
    const silentMs = Date.now() - ((await stat(file).catch(() => null))?.mtimeMs ?? 0);
    const hasWriter = pid && isRunning(Number(pid)) && silentMs < ABANDONED_AFTER_MS;
    if (!hasWriter) await rm(file).catch(() => {});
  }
}
