import { promisify } from "node:util";
import { constants, crc32, deflateRaw } from "node:zlib";

// A stencil is a compressed page with gaps. Filling them takes no new compression, because a gzip
// stream is a series of blocks, and blocks of plain bytes may stand between compressed ones.

/** A shorter run of text costs more to compress than it saves. */
const WORTH_COMPRESSING = 400;
const PLAIN_BLOCK_BYTES = 0xffff;

const GZIP_HEADER = Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff]);
const LAST_BLOCK = Buffer.from([1, 0, 0, 0xff, 0xff]);

const deflate = promisify(deflateRaw);

// A flush ends the blocks on a whole byte, and leaves the stream open for more.
const compress = (text: Buffer) => deflate(text, { level: 4, finishFlush: constants.Z_SYNC_FLUSH });

function plainBlocks(text: Buffer): Buffer[] {
  const blocks: Buffer[] = [];
  for (let at = 0; at < text.length; at += PLAIN_BLOCK_BYTES) {
    const part = text.subarray(at, at + PLAIN_BLOCK_BYTES);
    const header = Buffer.allocUnsafe(5);
    header.writeUInt8(0);
    header.writeUInt16LE(part.length, 1);
    header.writeUInt16LE(PLAIN_BLOCK_BYTES - part.length, 3);
    blocks.push(header, part);
  }
  return blocks;
}

const ZEROS = Buffer.alloc(64 * 1024);

function crcOfZeros(length: number, start: number): number {
  let crc = start;
  for (let left = length; left > 0; left -= ZEROS.length) crc = crc32(ZEROS.subarray(0, left), crc);
  return crc;
}

interface Run {
  /** Where its blocks end in the stencil's `blocks`. */
  end: number;
  length: number;
  /**
   * How its checksum differs from that of as many zeros. A CRC is linear, so this carries a
   * checksum across the run without the text, which the stencil does not keep.
   */
  crcShift: number;
}

export interface Stencil {
  blocks: Buffer;
  /** There is a gap between each run and the next. */
  runs: Run[];
}

export async function cutStencil(texts: readonly Buffer[]): Promise<Stencil> {
  const packed = await Promise.all(
    texts.map(async (text) =>
      text.length < WORTH_COMPRESSING ? Buffer.concat(plainBlocks(text)) : compress(text),
    ),
  );
  let end = 0;
  const runs = texts.map((text, index) => ({
    end: (end += packed[index]?.length ?? 0),
    length: text.length,
    crcShift: crc32(text) ^ crcOfZeros(text.length, 0),
  }));
  // Not from Node's shared pool, where a small page would keep the whole pool in memory.
  const blocks = Buffer.allocUnsafeSlow(end);
  packed.reduce((at, part) => at + part.copy(blocks, at), 0);
  return { blocks, runs };
}

/** Returns the page as gzip, with one of `fillings` in each gap. */
export function fillStencil({ blocks, runs }: Stencil, fillings: readonly Buffer[]): Buffer {
  const parts: Buffer[] = [GZIP_HEADER];
  let [start, crc, size] = [0, 0, 0];
  for (const [index, { end, length, crcShift }] of runs.entries()) {
    parts.push(blocks.subarray(start, end));
    [start, crc, size] = [end, (crcOfZeros(length, crc) ^ crcShift) >>> 0, size + length];
    const filling = fillings[index];
    if (!filling?.length) continue;
    parts.push(...plainBlocks(filling));
    [crc, size] = [crc32(filling, crc), size + filling.length];
  }
  const trailer = Buffer.allocUnsafe(8);
  trailer.writeUInt32LE(crc);
  trailer.writeUInt32LE(size, 4);
  return Buffer.concat([...parts, LAST_BLOCK, trailer]);
}
