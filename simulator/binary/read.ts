import type { Release } from "../release";
import type { Compound, NumberTag, Tag } from "../syntax/nbt";
import { decimalTag, longTag, MAX_DEPTH, numberTag } from "../syntax/nbt";
import { BadNbt, isWrapper, TYPE } from "./types";

class Cursor {
  private at = 0;

  constructor(
    private readonly bytes: Buffer,
    private readonly unwrapsLists: boolean,
  ) {}

  /** Returns where the next `size` bytes start, and moves past them. */
  private skip(size: number): number {
    if (this.at + size > this.bytes.length) throw new BadNbt("The data ends too early.");
    return (this.at += size) - size;
  }

  integer(size: number): number {
    return this.bytes.readIntBE(this.skip(size), size);
  }

  /** Java's modified UTF-8, which refuses the four bytes that ordinary UTF-8 gives an emoji. */
  string(): string {
    const size = this.integer(2) & 0xffff;
    const bytes = this.bytes.subarray(this.skip(size), this.at);
    if (bytes.every((byte) => byte < 0x80)) return bytes.toString("latin1");
    let [text, at] = ["", 0];
    const following = () => {
      const byte = bytes[at++] ?? 0;
      if (byte >> 6 !== 0b10) throw new BadNbt(`Malformed input around byte ${at}.`);
      return byte & 0x3f;
    };
    while (at < size) {
      let unit = bytes[at++] ?? 0;
      if (unit >> 5 === 0b110) unit = ((unit & 0x1f) << 6) | following();
      else if (unit >> 4 === 0b1110) unit = ((unit & 0xf) << 12) | (following() << 6) | following();
      else if (unit >= 0x80) throw new BadNbt(`Malformed input around byte ${at}.`);
      text += String.fromCharCode(unit);
    }
    return text;
  }

  private number(type: number): NumberTag {
    const { bytes } = this;
    if (type === TYPE.b) return numberTag(this.integer(1), "b");
    if (type === TYPE.s) return numberTag(this.integer(2), "s");
    if (type === TYPE[""]) return numberTag(this.integer(4));
    if (type === TYPE.L) return longTag(bytes.readBigInt64BE(this.skip(8)));
    if (type === TYPE.f) return decimalTag(bytes.readFloatBE(this.skip(4)), "f");
    if (type === TYPE.d) return decimalTag(bytes.readDoubleBE(this.skip(8)), "d");
    throw new BadNbt(`Invalid tag id: ${type}.`);
  }

  private several<T>(read: () => T): T[] {
    const length = this.integer(4);
    if (length < 0 || length > this.bytes.length) throw new BadNbt(`Invalid length: ${length}.`);
    return Array.from({ length }, read);
  }

  private payload(type: number, depth: number): Tag {
    const numbers = (element: number) => this.several(() => this.number(element));
    if (type === TYPE.string) return this.string();
    if (type === TYPE["B;"]) return { type: "B;", values: numbers(TYPE.b) };
    if (type === TYPE["I;"]) return { type: "I;", values: numbers(TYPE[""]) };
    if (type === TYPE["L;"]) return { type: "L;", values: numbers(TYPE.L) };
    if (type !== TYPE.list && type !== TYPE.compound) return this.number(type);
    if (depth >= MAX_DEPTH) throw new BadNbt("Tried to read NBT tag with too high complexity.");
    if (type === TYPE.compound) return this.compound(depth);
    const elementType = this.integer(1);
    return this.several(() => {
      const element = this.payload(elementType, depth + 1);
      return this.unwrapsLists && isWrapper(element) ? (element.get("") ?? element) : element;
    });
  }

  compound(depth: number): Compound {
    const entries: Compound = new Map();
    for (let type = this.integer(1); type !== TYPE.end; type = this.integer(1))
      entries.set(this.string(), this.payload(type, depth + 1));
    return entries;
  }
}

/** Reads uncompressed NBT as this version of the game does, or throws `BadNbt`. */
export function readNbt(bytes: Uint8Array, release: Release): Compound {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const cursor = new Cursor(buffer, release.snbtTexts);
  if (cursor.integer(1) !== TYPE.compound) throw new BadNbt("Root tag must be a compound.");
  cursor.string();
  return cursor.compound(0);
}
