import fs from "node:fs";
import type { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";

/**
 * The space kept free for the write-ahead log. PostgreSQL survives failing to grow a table, but it
 * aborts if a 16 MB log file does not fit.
 */
const KEPT_FOR_THE_LOG = 20 * 2 ** 20;

/** The parts of Emscripten's file system that we use, which its types leave out. */
interface Stream {
  nfd: number;
  path: string;
  node: { isFolder: boolean };
}

type Write = (stream: Stream, bytes: Uint8Array, from: number, size: number, at: number) => number;

interface HostFiles {
  /** Turns Node's errors into those that PostgreSQL reads as `errno`. */
  tryFSOperation<T>(operation: () => T): T;
  stream_ops: { write: Write; fsync?: (stream: Stream) => number };
}

export function freeBytes(folder: string): number {
  const { bavail, bsize } = fs.statfsSync(folder);
  return bavail * bsize;
}

/**
 * Matches the file of a table or an index. It excludes their small free-space and visibility maps,
 * which even a read may have to create.
 */
const TABLE_FILE = /base\/\d+\/[\d.]+$/;

const growsATable = ({ nfd, path }: Stream, end: number) =>
  TABLE_FILE.test(path) && end > fs.fstatSync(nfd).size;

/**
 * PGlite's file system on disk. It adds the `fsync` that PGlite lacks, and keeps room for the log.
 */
export class EmbeddedDisk extends NodeFS {
  /**
   * Whether to keep room for the log. False during recovery, which may need the last of the space.
   */
  keepsRoom = false;
  /** Why the latest write or flush failed. */
  lastFault: unknown;

  override async init(pg: PGlite, options: Parameters<NodeFS["init"]>[1]) {
    const { emscriptenOpts } = await super.init(pg, options);
    emscriptenOpts.preRun?.push((module) => this.complete(module.NODEFS as unknown as HostFiles));
    return { emscriptenOpts };
  }

  private complete(files: HostFiles): void {
    const attempt = (operation: () => number) =>
      files.tryFSOperation(() => {
        try {
          return operation();
        } catch (error) {
          this.lastFault = error;
          throw error;
        }
      });

    files.stream_ops.fsync = ({ nfd, node }) =>
      attempt(() => {
        // Windows cannot flush a folder, and relies on its file system's journal instead.
        if (!node.isFolder || process.platform !== "win32") fs.fsyncSync(nfd);
        return 0;
      });

    files.stream_ops.write = (stream, bytes, from, size, at) =>
      attempt(() => {
        const isChecked = this.keepsRoom && growsATable(stream, at + size);
        if (isChecked && freeBytes(this.rootDir) < KEPT_FOR_THE_LOG)
          throw Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
        return fs.writeSync(stream.nfd, bytes, from, size, at);
      });
  }
}
