// The game compresses with lz4-java, whose stream is a series of blocks and not a standard frame.
import { decompressBlock } from "lz4js";
import { hash } from "lz4js/xxh32.js";
import { Damage } from "./fault";

const MAGIC = "LZ4Block";
const HEADER_BYTES = MAGIC.length + 13;
const [RAW, COMPRESSED] = [1, 2];
const CHECKSUM_SEED = 0x9747b28c;
/** lz4-java keeps only 28 bits of its checksum. */
const CHECKSUM_MASK = 0x0fffffff;

/**
 * Four times what the game writes. lz4js stops at nothing but the end of its input, and each byte
 * of that can ask it for 255 steps, so this limit is what bounds its time.
 */
const MAX_PACKED_BYTES = 256 * 1024;
/** Over four times what the largest chunk needs in the game's blocks of 64 KiB. */
const MAX_BLOCKS = 4096;

const cutShort = () => new Damage("its LZ4 stream is cut short");

function unpackBlock(method: number, packed: Buffer, plainLength: number): Buffer {
  if (method === RAW && packed.length === plainLength) return packed;
  if (method === COMPRESSED && packed.length <= MAX_PACKED_BYTES) {
    const plain = Buffer.alloc(plainLength);
    if (decompressBlock(packed, plain, 0, packed.length, 0) === plainLength) return plain;
  }
  throw new Damage("a block of its LZ4 stream is damaged");
}

/** Throws a `RangeError` if the result would be over `maxBytes`, as Node's zlib does. */
export function unpackLz4(stream: Buffer, maxBytes: number): Buffer {
  const blocks = [];
  for (let [at, total] = [0, 0]; blocks.length <= MAX_BLOCKS;) {
    if (at + HEADER_BYTES > stream.length) throw cutShort();
    if (stream.toString("latin1", at, at + MAGIC.length) !== MAGIC)
      throw new Damage(`a block of its LZ4 stream does not start with "${MAGIC}"`);
    const method = stream.readUInt8(at + 8) >> 4;
    const packedLength = stream.readUInt32LE(at + 9);
    const plainLength = stream.readUInt32LE(at + 13);
    const checksum = stream.readUInt32LE(at + 17);
    if (packedLength === 0 && plainLength === 0) return Buffer.concat(blocks);
    if ((total += plainLength) > maxBytes) break;
    at += HEADER_BYTES + packedLength;
    if (at > stream.length) throw cutShort();
    const plain = unpackBlock(method, stream.subarray(at - packedLength, at), plainLength);
    if ((hash(CHECKSUM_SEED, plain, 0, plain.length) & CHECKSUM_MASK) !== checksum)
      throw new Damage("a block of its LZ4 stream fails its checksum");
    blocks.push(plain);
  }
  throw new RangeError("The LZ4 stream is too long.");
}
