import { randomBytes } from "node:crypto";
import { open, readdir, rename, rm, type FileHandle } from "node:fs/promises";
import path from "node:path";

/** Ends the name of a file that is still being written, or whose writer was killed. */
export const DRAFT_SUFFIX = ".partial";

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
  const draft = `${file}.${randomBytes(4).toString("hex")}${DRAFT_SUFFIX}`;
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
