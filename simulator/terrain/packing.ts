import type { NumberTag } from "../syntax/nbt";

/** How many bits each block takes in a section whose palette has this many entries. */
export const bitsFor = (entries: number): number => Math.max(4, Math.ceil(Math.log2(entries)));

/** Packs values into big-endian longs, from the lowest bit up. No value spans two longs. */
export function pack(values: Uint16Array, bits: number): Buffer {
  const perLong = Math.floor(64 / bits);
  const bytes = Buffer.allocUnsafe(Math.ceil(values.length / perLong) * 8);
  for (let at = 0, next = 0; at < bytes.length; at += 8) {
    let [low, high] = [0, 0];
    for (let shift = 0; shift + bits <= 64 && next < values.length; shift += bits) {
      const value = values[next++] ?? 0;
      if (shift < 32) low |= value << shift;
      if (shift >= 32) high |= value << (shift - 32);
      else if (shift + bits > 32) high |= value >>> (32 - shift);
    }
    bytes.writeInt32BE(high, at);
    bytes.writeInt32BE(low, at + 4);
  }
  return bytes;
}

export function unpack(longs: NumberTag[], bits: number, length: number): Uint16Array {
  const values = new Uint16Array(length);
  const [step, mask] = [BigInt(bits), BigInt(2 ** bits - 1)];
  const perLong = Math.floor(64 / bits);
  longs.forEach(({ value, exact = BigInt(value) }, at) => {
    for (let rest = exact, part = 0; rest !== 0n && part < perLong; rest >>= step, part++)
      values[at * perLong + part] = Number(rest & mask);
  });
  return values;
}
