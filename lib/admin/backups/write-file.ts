import { createHash } from "node:crypto";
import type { FileHandle } from "node:fs/promises";
import { Readable, Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { FORMAT, SIGNATURE, type Block, type Header } from "./format";

// A low compression level lets gzip, on another core, keep up with the database.
const GZIP = { level: 2, chunkSize: 2 ** 20 };

const lineOf = (value: unknown) => Buffer.from(`${JSON.stringify(value)}\n`);

async function* partsOf(header: Header, blocks: AsyncIterable<Block> | Iterable<Block>) {
  const hash = createHash("sha256");
  const hashed = (...parts: Buffer[]) => {
    const whole = Buffer.concat(parts);
    hash.update(whole);
    return whole;
  };
  yield hashed(Buffer.from(`${SIGNATURE}${FORMAT}\n`), lineOf(header));
  for await (const { table, rows, data } of blocks)
    yield hashed(lineOf({ table, rows, bytes: data.length }), data);
  yield lineOf({ sha256: hash.digest("hex") });
}

/** Returns the file's size. */
export async function writeBackupFile(
  handle: FileHandle,
  header: Header,
  blocks: AsyncIterable<Block> | Iterable<Block>,
): Promise<number> {
  const parts = Readable.from(partsOf(header, blocks), { highWaterMark: 2 });
  // The destination is a stream and not a function, since `pipeline` reports a function's failure
  // only as "The operation was aborted".
  const file = new Writable({
    write: (chunk: Buffer, _, done) => void handle.appendFile(chunk).then(() => done(), done),
  });
  try {
    await pipeline(parts, createGzip(GZIP), file);
  } finally {
    // After a failed write, a query for the next block may still be running. Wait for it, so that
    // the caller does not end the transaction under it.
    if (!parts.closed) await new Promise((closed) => parts.destroy().once("close", closed));
  }
  return (await handle.stat()).size;
}
