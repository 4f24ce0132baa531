import { link, open, readdir, rename, stat, unlink } from "node:fs/promises";
import path from "node:path";
import { errorCode } from "@/lib/platform/base/operator-error";
import { isAbsent, localFiles, type ServerFiles } from "../files";

export interface FileFacts {
  size: number;
  modifiedMs: number;
}

/** An open file. It keeps reading the same file even after a rotation gives its name to another. */
export interface OpenFile extends FileFacts {
  /** Returns fewer than `length` bytes only at the end of the file. */
  read(from: number, length: number): Promise<Buffer>;
  close(): Promise<void>;
}

/** The Minecraft server's folder, on this machine or another. */
export interface GameFiles extends ServerFiles {
  /** Empty if there is no such folder. */
  list(folder: string): Promise<(FileFacts & { name: string; isFolder: boolean })[]>;
  /** Null if there is no such file. */
  open(path: string): Promise<OpenFile | null>;
  /**
   * Renames a file. With `at-once`, the rename is one atomic step, and the caller must make sure
   * that `to` is free. With `if-free`, an existing `to` is never replaced. Returns false if `from`
   * is missing, or if the move was refused because `to` exists.
   */
  move(from: string, to: string, how: "at-once" | "if-free"): Promise<boolean>;
}

const CHUNK_BYTES = 256 * 1024;

export async function* chunksOf(file: OpenFile, from = 0, upTo = file.size) {
  while (from < upTo) {
    const chunk = await file.read(from, Math.min(CHUNK_BYTES, upTo - from));
    if (chunk.length === 0) return;
    from += chunk.length;
    yield chunk;
  }
}

function nullIfAbsent(error: unknown): null {
  if (isAbsent(error)) return null;
  throw error;
}

/**
 * Moves a file with a hard link, which fails if `to` exists, whereas a rename would replace it.
 * Falls back on a rename on file systems that have no hard links.
 */
async function moveIfFree(from: string, to: string): Promise<boolean> {
  try {
    await link(from, to);
  } catch (error) {
    if (isAbsent(error) || errorCode(error) === "EEXIST" || (await stat(to).catch(nullIfAbsent)))
      return false;
    return moveAtOnce(from, to);
  }
  await unlink(from);
  return true;
}

const moveAtOnce = async (from: string, to: string) =>
  (await rename(from, to).catch(nullIfAbsent)) !== null;

export const localGameFiles = (serverDir: string): GameFiles => ({
  ...localFiles(serverDir),
  move: (from, to, how) =>
    (how === "if-free" ? moveIfFree : moveAtOnce)(
      path.join(serverDir, from),
      path.join(serverDir, to),
    ),
  async list(folder) {
    const found = [];
    for (const name of (await readdir(path.join(serverDir, folder)).catch(nullIfAbsent)) ?? []) {
      const facts = await stat(path.join(serverDir, folder, name)).catch(nullIfAbsent);
      if (facts)
        found.push({
          name,
          isFolder: facts.isDirectory(),
          size: facts.size,
          modifiedMs: facts.mtimeMs,
        });
    }
    return found;
  },
  async open(name) {
    const handle = await open(path.join(serverDir, name)).catch(nullIfAbsent);
    if (!handle) return null;
    const { size, mtimeMs } = await handle.stat();
    return {
      size,
      modifiedMs: mtimeMs,
      async read(from, length) {
        const { buffer, bytesRead } = await handle.read(Buffer.alloc(length), 0, length, from);
        return buffer.subarray(0, bytesRead);
      },
      close: () => handle.close(),
    };
  },
});
