// Writes region files in memory, with none of the code that reads them. Unlike the simulator, it
// will write what no game does.
import { deflateSync } from "node:zlib";
import { BYTE, COMPOUND, LIST, LONGS, rawInt, rawNbt, STRING } from "./raw-nbt";

export const text = (value) => [STRING, value];
export const compound = (entries) => [COMPOUND, Object.entries(entries)];
export const list = (tags) => [LIST, [tags[0]?.[0] ?? 0, tags.map(([, value]) => value)]];
export const named = (name) => compound({ Name: text(name) });

/** Packs with bigints, which the reader avoids. */
export function packed(indices, paletteSize) {
  const bits = Math.max(4, Math.ceil(Math.log2(paletteSize)));
  const perLong = Math.floor(64 / bits);
  const longs = new BigUint64Array(Math.ceil(indices.length / perLong));
  for (const [at, index] of indices.entries())
    longs[Math.floor(at / perLong)] |= BigInt(index) << BigInt((at % perLong) * bits);
  return [LONGS, Buffer.from(longs.buffer).swap64()];
}

export const height = (y) => [BYTE, Buffer.from(Int8Array.of(y).buffer)];

/** By default, the blocks take the palette's entries in turn. */
export function section(y, palette, indices) {
  indices ??= Array.from({ length: 4096 }, (_, at) => at % palette.length);
  const data = palette.length > 1 && { data: packed(indices, palette.length) };
  return compound({ Y: height(y), block_states: compound({ palette: list(palette), ...data }) });
}

/** An entry of `changes` that is undefined is left out. */
export function chunkNbt(x, z, sections, changes = {}) {
  const usual = { xPos: rawInt(x), zPos: rawInt(z), Status: text("minecraft:full") };
  const entries = Object.entries({ ...usual, sections: list(sections), ...changes });
  return rawNbt(entries.filter(([, tag]) => tag));
}

/** Each chunk has `x`, `z`, and either `nbt` or its `type` and `bytes`. The last is not padded. */
export function regionBytes(chunks) {
  let file = Buffer.alloc(8192);
  for (const { x, z, nbt, type = 2, bytes = deflateSync(nbt), stamp = 1 } of chunks) {
    const [first, slot] = [Math.ceil(file.length / 4096), 4 * ((x & 31) + 32 * (z & 31))];
    const prefix = Buffer.of(0, 0, 0, 0, type);
    prefix.writeUInt32BE(bytes.length + 1);
    file.writeUInt32BE(first * 256 + Math.ceil((bytes.length + 5) / 4096), slot);
    file.writeUInt32BE(stamp, 4096 + slot);
    file = Buffer.concat([file, Buffer.alloc(first * 4096 - file.length), prefix, bytes]);
  }
  return file;
}

/** `contents` maps each path to its bytes, and may be changed between two reads. */
export const memoryFiles = (contents, afterRead = () => {}) => ({
  open: async (path) =>
    contents[path] && {
      size: contents[path].length,
      modifiedMs: 0,
      close: async () => {},
      async read(from, length) {
        const bytes = Buffer.from(contents[path].subarray(from, from + length));
        afterRead(from);
        return bytes;
      },
    },
});

/** Wraps a server's files, and notes in `reads` where each read began and how much it gave. */
export function metered(files) {
  const reads = [];
  async function open(path) {
    const file = await files.open(path);
    async function read(from, length) {
      const bytes = await file.read(from, length);
      reads.push({ path, from, bytes: bytes.length });
      return bytes;
    }
    return file && { ...file, read };
  }
  return { ...files, open, reads };
}
