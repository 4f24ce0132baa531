import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "./refusal";

// A live SQLite database is copied by plain reads, so that it is never locked or written to.
// The formats are those of https://www.sqlite.org/fileformat.html.

export const MAX_SQLITE_BYTES = 128 * 1024 * 1024;

const SIGNATURE = "SQLite format 3\0";
const HEADER_BYTES = 100;
const WAL_MAGIC = 0x377f0682;
const WAL_HEADER_BYTES = 32;
const FRAME_HEADER_BYTES = 24;
const JOURNAL_MAGIC = Buffer.from("d9d505f920a163d7", "hex");
const TRIES = 5;
const RETRY_MS = 150;

/** Reads at most `maxBytes` of a file. Returns null if there is no such file. */
export type ReadFile = (path: string, maxBytes: number) => Promise<Buffer | null>;

export const isSqlite = (start: Buffer | null): boolean =>
  start?.toString("latin1", 0, SIGNATURE.length) === SIGNATURE;

const tooLarge = () => new Refusal("source_too_large", "The SQLite database is over 128 MB.");

/**
 * The write-ahead log's frames up to its last complete commit. Stale or torn ones may follow it.
 */
function committedFrames(wal: Buffer): Buffer[] {
  if (wal.length < WAL_HEADER_BYTES || wal.readUInt32BE(0) >>> 1 !== WAL_MAGIC >>> 1) return [];
  const isBigEndian = wal.readUInt32BE(0) !== WAL_MAGIC;
  const word = (at: number) => (isBigEndian ? wal.readUInt32BE(at) : wal.readUInt32LE(at));
  let [first, second] = [0, 0];
  function sum(from: number, length: number) {
    for (let at = from; at < from + length; at += 8) {
      first = (first + word(at) + second) >>> 0;
      second = (second + word(at + 4) + first) >>> 0;
    }
  }
  const isSumAt = (at: number) =>
    wal.readUInt32BE(at) === first && wal.readUInt32BE(at + 4) === second;
  sum(0, 24);
  const pageSize = wal.readUInt32BE(8);
  if (!isSumAt(24) || pageSize % 512 !== 0) return [];

  const frames: Buffer[] = [];
  let committed = 0;
  const frameBytes = FRAME_HEADER_BYTES + pageSize;
  for (let at = WAL_HEADER_BYTES; at + frameBytes <= wal.length; at += frameBytes) {
    const frame = wal.subarray(at, at + frameBytes);
    sum(at, 8);
    sum(at + FRAME_HEADER_BYTES, pageSize);
    const hasSameSalt = frame.subarray(8, 16).equals(wal.subarray(16, 24));
    if (!hasSameSalt || !isSumAt(at + 16) || frame.readUInt32BE(0) === 0) break;
    frames.push(frame);
    if (frame.readUInt32BE(4) > 0) committed = frames.length;
  }
  return frames.slice(0, committed);
}

/** Merges the write-ahead log into the database, to give a single file. */
function withLog(database: Buffer, wal: Buffer | null): Buffer {
  const frames = wal ? committedFrames(wal) : [];
  const last = frames.at(-1);
  let image = database;
  if (last) {
    const pageSize = last.length - FRAME_HEADER_BYTES;
    const size = last.readUInt32BE(4) * pageSize;
    if (size > MAX_SQLITE_BYTES) throw tooLarge();
    image = Buffer.concat([database], size);
    for (const frame of frames) {
      const at = (frame.readUInt32BE(0) - 1) * pageSize;
      if (at < size) frame.copy(image, at, FRAME_HEADER_BYTES);
    }
  }
  // Bytes 18 and 19 mark the file as using a write-ahead log. Reset them, since the copy has none.
  return image.fill(1, 18, 20);
}

/** Copies the database as it stood at one instant, even while a program is writing to it. */
export async function copySqlite(read: ReadFile, path: string): Promise<Buffer> {
  async function whole(file: string) {
    const bytes = await read(file, MAX_SQLITE_BYTES + 1);
    if (bytes && bytes.length > MAX_SQLITE_BYTES) throw tooLarge();
    return bytes;
  }
  const header = await read(path, HEADER_BYTES);
  if (!header) throw new Refusal("source_not_found", "There is no such file.");
  if (header.length < HEADER_BYTES || !isSqlite(header))
    throw new Refusal("source_unreadable", "This file is not a SQLite database.");
  if (header.readUInt16BE(16) * header.readUInt32BE(28) > MAX_SQLITE_BYTES) throw tooLarge();

  for (let tries = 0; tries < TRIES; tries++) {
    if (tries > 0) await sleep(RETRY_MS);
    const database = await whole(path);
    const wal = await whole(`${path}-wal`);
    const journal = await read(`${path}-journal`, JOURNAL_MAGIC.length);
    // A journal that starts with this magic number belongs to a write that has not finished.
    if (journal?.equals(JOURNAL_MAGIC)) continue;
    // If a second read finds the database unchanged, the log that was read in between belongs to
    // it.
    if (database && (await whole(path))?.equals(database)) return withLog(database, wal);
  }
  throw new Refusal("source_busy", "The database kept changing while it was read.");
}
