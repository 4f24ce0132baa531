import { randomBytes } from "node:crypto";
import { open, readdir, rename, rm, stat, type FileHandle } from "node:fs/promises";
import path from "node:path";
import { errorCode } from "./operator-error";
import { MINUTE_MS } from "./time";

/** Matches the temporary files of `writePrivateFile`, and captures the writer's pid. */
const DRAFT = /\.(?:(\d+)-)?[\da-f]{8}\.partial$/;

/**
 * A draft untouched for this long is abandoned even if its pid is running, since pids are reused.
 */
const ABANDONED_AFTER_MS = 10 * MINUTE_MS;

async function flush(file: string, flags: string): Promise<void> {
  const handle = await open(file, flags);
  await handle.sync().finally(() => handle.close());
}

/**
 * Flushes a folder, so that a rename in it survives a power cut. Errors are ignored, since Windows
 * and some network shares cannot do this.
 */
export const flushFolder = (folder: string): Promise<void> => flush(folder, "r").catch(() => {});

export async function flushTree(folder: string): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const inner = path.join(folder, entry.name);
    await (entry.isDirectory() ? flushTree(inner) : flush(inner, "r+"));
  }
  await flushFolder(folder);
}

/**
 * Writes a file that only its owner can read. The file appears whole or not at all, and is on disk
 * once this returns.
 */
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

/** Removes the drafts that a killed `writePrivateFile` left in a folder. It never throws. */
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
