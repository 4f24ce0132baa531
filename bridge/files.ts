import { mkdir, open, rename, rm, rmdir } from "node:fs/promises";
import path from "node:path";
import { decodeText } from "@/lib/content/config/encodings";
import { errorCode } from "@/lib/platform/base/operator-error";

/** A folder: the bridge's own, or the server's. Paths are relative to it, with "/". */
export interface ServerFiles {
  /** Returns null if there is no such file. With `maxBytes`, reads only the start of the file. */
  read(path: string, maxBytes?: number): Promise<Buffer | null>;
  /** Writes the file atomically, creating its folders. The data is on disk once this returns. */
  write(path: string, data: string | Uint8Array): Promise<void>;
  /** Removes a file or an empty folder. It is not an error if there is none. */
  remove(path: string): Promise<void>;
}

export const isAbsent = (error: unknown) => ["ENOENT", "ENOTDIR"].includes(errorCode(error) ?? "");

async function readStart(file: string, maxBytes: number | undefined): Promise<Buffer> {
  const handle = await open(file);
  try {
    if (maxBytes === undefined) return await handle.readFile();
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(maxBytes), 0, maxBytes, 0);
    return buffer.subarray(0, bytesRead);
  } finally {
    await handle.close();
  }
}

/**
 * Writes a file and flushes it to disk. Without `data`, flushes a folder instead, which makes a
 * rename in that folder survive a power cut.
 */
async function flush(file: string, data?: string | Uint8Array): Promise<void> {
  const handle = await open(file, data === undefined ? "r" : "w");
  try {
    if (data !== undefined) await handle.writeFile(data);
    await handle.sync();
  } finally {
    await handle.close();
  }
}

export const localFiles = (serverDir: string): ServerFiles => ({
  read: (name, maxBytes) =>
    readStart(path.join(serverDir, name), maxBytes).catch((error: unknown) => {
      if (isAbsent(error)) return null;
      throw error;
    }),
  async write(name, data) {
    const file = path.join(serverDir, name);
    const draft = `${file}.classeur-tmp`;
    await mkdir(path.dirname(file), { recursive: true });
    try {
      await flush(draft, data);
      await rename(draft, file);
    } catch (error) {
      await rm(draft, { force: true });
      throw error;
    }
    // Windows and some network shares cannot flush a folder.
    await flush(path.dirname(file)).catch(() => {});
  },
  async remove(name) {
    const file = path.join(serverDir, name);
    await rm(file, { force: true }).catch((error: unknown) => {
      if (errorCode(error) === "ERR_FS_EISDIR") return rmdir(file);
      throw error;
    });
  },
});

/** Null if there is no such file, undefined if it is not JSON. */
export async function readJson(files: ServerFiles, name: string): Promise<unknown> {
  const bytes = await files.read(name);
  try {
    return bytes && JSON.parse(decodeText(bytes));
  } catch {
    return undefined;
  }
}
