// The block stream of lz4-java, which the game uses. The product reads it with the package "lz4js",
// so the simulator does without that package.

const MAGIC = "LZ4Block";
const HEADER_BYTES = 21;
const BLOCK_BYTES = 2 ** 16;
/** A token is one of these, plus the block size as a power of two above 1,024. */
const [RAW, COMPRESSED, SIZE_CODE] = [0x10, 0x20, 6];
const MIN_MATCH = 4;
const [P1, P2, P3, P4, P5] = [0x9e3779b1, 0x85ebca77, 0xc2b2ae3d, 0x27d4eb2f, 0x165667b1];

const rotate = (value: number, bits: number) => (value << bits) | (value >>> (32 - bits));

/** XXH32 with lz4-java's seed, of which it keeps 28 bits. */
function checksumOf(bytes: Buffer): number {
  const seed = 0x9747b28c;
  let [hash, at] = [seed + P5, 0];
  if (bytes.length >= 16) {
    const lanes = Int32Array.of(seed + P1 + P2, seed + P2, seed, seed - P1);
    for (; at < bytes.length - (bytes.length % 16); at += 4) {
      const sum = (lanes[(at >> 2) & 3] ?? 0) + Math.imul(bytes.readInt32LE(at), P2);
      lanes[(at >> 2) & 3] = Math.imul(rotate(sum, 13), P1);
    }
    hash = [1, 7, 12, 18].reduce((sum, bits, lane) => sum + rotate(lanes[lane] ?? 0, bits), 0);
  }
  hash += bytes.length;
  for (; at + 4 <= bytes.length; at += 4)
    hash = Math.imul(rotate(hash + Math.imul(bytes.readInt32LE(at), P3), 17), P4);
  for (const byte of bytes.subarray(at))
    hash = Math.imul(rotate(hash + Math.imul(byte, P5), 11), P1);
  hash = Math.imul(hash ^ (hash >>> 15), P2);
  hash = Math.imul(hash ^ (hash >>> 13), P3);
  return (hash ^ (hash >>> 16)) & 0xfffffff;
}

function compressBlock(plain: Buffer): Buffer {
  const out = Buffer.allocUnsafe(plain.length * 2 + 16);
  const lastSeen = new Int32Array(4096).fill(-1);
  let [size, start] = [0, 0];
  const writeLength = (length: number) => {
    for (let rest = length - 15; rest >= 0; rest -= 255) out[size++] = Math.min(rest, 255);
  };
  const writeLiterals = (end: number, match: number) => {
    out[size++] = (Math.min(end - start, 15) << 4) | Math.min(match, 15);
    writeLength(end - start);
    size += plain.copy(out, size, start, end);
  };
  // The format forbids a match that starts in the last 12 bytes, or that reaches the last 5.
  for (let at = 0; at < plain.length - 12; at++) {
    const slot = Math.imul(plain.readInt32LE(at), P1) >>> 20;
    const earlier = lastSeen[slot] ?? -1;
    lastSeen[slot] = at;
    if (earlier < 0 || plain.readInt32LE(earlier) !== plain.readInt32LE(at)) continue;
    let length = MIN_MATCH;
    while (at + length < plain.length - 5 && plain[earlier + length] === plain[at + length])
      length++;
    writeLiterals(at, length - MIN_MATCH);
    size = out.writeUInt16LE(at - earlier, size);
    writeLength(length - MIN_MATCH);
    start = at + length;
    at = start - 1;
  }
  writeLiterals(plain.length, 0);
  return out.subarray(0, size);
}

function decompressBlock(packed: Buffer, plainBytes: number): Buffer {
  const out = Buffer.alloc(plainBytes);
  let [at, size] = [0, 0];
  const readLength = (first: number) => {
    let length = first;
    for (let more = first === 15 ? 255 : 0; more === 255; length += more)
      more = packed.readUInt8(at++);
    return length;
  };
  for (;;) {
    const token = packed.readUInt8(at++);
    const literals = readLength(token >> 4);
    size += packed.copy(out, size, at, (at += literals));
    if (at >= packed.length) return out;
    const distance = packed.readUInt16LE((at += 2) - 2);
    for (let left = readLength(token & 15) + MIN_MATCH; left > 0; left--, size++)
      out[size] = out[size - distance] ?? 0;
  }
}

function block(plain: Buffer): Buffer[] {
  const packed = compressBlock(plain);
  const [method, body] = packed.length < plain.length ? [COMPRESSED, packed] : [RAW, plain];
  const header = Buffer.alloc(HEADER_BYTES);
  header.writeUInt8(method | SIZE_CODE, header.write(MAGIC));
  header.writeInt32LE(body.length, 9);
  header.writeInt32LE(plain.length, 13);
  header.writeInt32LE(plain.length > 0 ? checksumOf(plain) : 0, 17);
  return [header, body];
}

export function compressLz4(bytes: Buffer): Buffer {
  const parts: Buffer[] = [];
  for (let at = 0; at < bytes.length; at += BLOCK_BYTES)
    parts.push(...block(bytes.subarray(at, at + BLOCK_BYTES)));
  return Buffer.concat([...parts, ...block(Buffer.alloc(0))]);
}

export function decompressLz4(bytes: Buffer): Buffer {
  const parts: Buffer[] = [];
  for (let rest = bytes; rest.readInt32LE(13) > 0;) {
    const end = HEADER_BYTES + rest.readInt32LE(9);
    const body = rest.subarray(HEADER_BYTES, end);
    const plain = rest.readUInt8(8) & RAW ? body : decompressBlock(body, rest.readInt32LE(13));
    if (checksumOf(plain) !== rest.readInt32LE(17)) throw new Error("Stream is corrupted");
    parts.push(plain);
    rest = rest.subarray(end);
  }
  return Buffer.concat(parts);
}
