import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { open, stat } from "node:fs/promises";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { z } from "zod";
import { errorCode, errorMessage, OperatorError } from "@/lib/platform/base/operator-error";
import type { OnProgress } from "@/lib/platform/base/progress";
import { blockLine, countRows, endLine, FORMAT, headerLine, SIGNATURE } from "./format";
import { MAX_LINE_BYTES, NEWLINE, type Block, type Header } from "./format";

const GZIP_START = "\x1f\x8b";
const OTHER_FILES = [
  [/^(PGDMP|--\r?\n-- PostgreSQL)/, "it comes from pg_dump, so load it with PostgreSQL's tools"],
  [/^PK/, "it is a zip archive"],
  [/^SQLite format/, "it is an SQLite database"],
] as const;

const cutShort = (file: string) =>
  new OperatorError(`${file} is cut short: its copy or download did not finish.`);

export const damaged = (file: string, how: string): OperatorError =>
  new OperatorError(`${file} is damaged: ${how}.`);

function foreign(file: string, start: string) {
  const hint = start === "" ? "it is empty" : OTHER_FILES.find(([sign]) => sign.test(start))?.[1];
  return new OperatorError(`${file} is not a Classeur backup${hint ? `: ${hint}` : ""}.`);
}

function unreadable(file: string, error: unknown) {
  const code = errorCode(error);
  if (code === "Z_BUF_ERROR") return cutShort(file);
  if (code?.startsWith("Z_"))
    return damaged(file, `it cannot be unpacked (${errorMessage(error)})`);
  const cause = code === "ENOENT" ? "there is no such file" : errorMessage(error);
  return new OperatorError(`${file} cannot be read: ${cause}.`);
}

/** Also accepts a backup that is not gzipped, since some browsers decompress what they download. */
async function openContent(file: string) {
  const found = await stat(file);
  if (!found.isFile()) throw new Error("it is not a regular file");
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(2), 0, 2, 0).finally(() => handle.close());
  const raw = createReadStream(file);
  const isPacked = buffer.toString("latin1") === GZIP_START;
  const content = isPacked ? pipeline(raw, createGunzip({ chunkSize: 2 ** 18 }), () => {}) : raw;
  return { content, raw, size: found.size };
}

function readerOf(file: string, content: Readable) {
  const chunks = content[Symbol.asyncIterator]() as AsyncIterator<Buffer, undefined>;
  let held = Buffer.alloc(0);
  /** Returns at least the next `bytes` bytes without consuming them, or fewer if the file ends. */
  async function peek(bytes: number) {
    const parts: Buffer[] = [held];
    for (let size = held.length; size < bytes;) {
      const { value } = await chunks.next().catch((error: unknown) => {
        throw unreadable(file, error);
      });
      if (!value) break;
      parts.push(value);
      size += value.length;
    }
    return (held = parts.length > 1 ? Buffer.concat(parts) : held);
  }
  async function take(bytes: number) {
    const taken = (await peek(bytes)).subarray(0, bytes);
    if (taken.length < bytes) throw cutShort(file);
    held = held.subarray(bytes);
    return taken;
  }
  async function takeLine() {
    while (!held.includes(NEWLINE)) {
      const size = held.length;
      if (size > MAX_LINE_BYTES) throw damaged(file, "a line is too long");
      if ((await peek(size + 1)).length === size) throw cutShort(file);
    }
    return take(held.indexOf(NEWLINE) + 1);
  }
  return { peek, take, takeLine };
}

type Reader = ReturnType<typeof readerOf>;

function parseLine<T>(file: string, schema: z.ZodType<T>, line: Buffer): T {
  try {
    return schema.parse(JSON.parse(line.toString()));
  } catch {
    throw damaged(file, "a line that describes its content cannot be read");
  }
}

async function takeSignature(file: string, reader: Reader): Promise<Buffer> {
  const start = (await reader.peek(32)).toString("latin1", 0, 32);
  if (!start.startsWith(SIGNATURE)) throw foreign(file, start);
  if (start.includes("\r")) throw damaged(file, "its line ends were changed, as by a text editor");
  const line = await reader.takeLine();
  const format = Number(line.toString("latin1", SIGNATURE.length));
  if (format > FORMAT)
    throw new OperatorError(`${file} is in format ${format}, of a newer Classeur: upgrade first.`);
  if (format !== FORMAT) throw damaged(file, "its format has no number");
  return line;
}

const nextLine = z.union([blockLine, endLine]);

/**
 * Calls `read` with the file's header and its blocks. The checksum is at the end of the file, so
 * iterating over the blocks of a damaged file may only throw after the last block.
 */
export async function readBackupFile<T>(
  file: string,
  read: (header: Header, blocks: AsyncIterable<Block>) => Promise<T>,
  onProgress?: OnProgress,
): Promise<T> {
  const { content, raw, size } = await openContent(file).catch((error: unknown) => {
    throw unreadable(file, error);
  });
  const reader = readerOf(file, content);
  const hash = createHash("sha256");
  async function* blocks() {
    for (;;) {
      const line = await reader.takeLine();
      const next = parseLine(file, nextLine, line);
      if ("sha256" in next) {
        if ((await reader.peek(1)).length > 0) throw damaged(file, "something follows its end");
        if (next.sha256 !== hash.digest("hex")) throw damaged(file, "its checksum is wrong");
        return;
      }
      const data = await reader.take(next.bytes);
      hash.update(line).update(data);
      if (data.at(-1) !== NEWLINE || countRows(data) !== next.rows)
        throw damaged(file, "a block does not hold the rows that it announces");
      yield { table: next.table, rows: next.rows, data };
      onProgress?.(raw.bytesRead, size);
    }
  }
  try {
    const [signature, line] = [await takeSignature(file, reader), await reader.takeLine()];
    hash.update(signature).update(line);
    return await read(parseLine(file, headerLine, line), blocks());
  } finally {
    content.destroy();
  }
}

/** Reads the whole file, and throws if it is damaged or cut short. */
export function checkBackupFile(file: string, onProgress?: OnProgress) {
  async function count(header: Header, blocks: AsyncIterable<Block>) {
    let rows = 0;
    for await (const block of blocks) rows += block.rows;
    return { header, rows };
  }
  return readBackupFile(file, count, onProgress);
}
