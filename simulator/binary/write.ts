import type { Release } from "../release";
import type { Compound, NumberTag, Tag } from "../syntax/nbt";
import { entriesOf, isNumber } from "../syntax/nbt";
import { isWrapper, TYPE, typeIdOf } from "./types";

const LONGEST_STRING = 0xffff;

class Writer {
  bytes = Buffer.allocUnsafe(512);
  at = 0;

  constructor(private readonly wrapsLists: boolean) {}

  private reserve(size: number): void {
    if (this.at + size > this.bytes.length)
      this.bytes = Buffer.concat([this.bytes], (this.at + size) * 2);
  }

  private integer(value: number, size: number): void {
    this.reserve(size);
    this.at = this.bytes.writeIntBE(value, this.at, size);
  }

  /** Java's modified UTF-8: NUL takes two bytes, and each half of an emoji takes three. */
  private string(text: string): void {
    this.reserve(2 + text.length * 3);
    const { bytes, at: start } = this;
    let at = start + 2;
    for (let index = 0; index < text.length; index++) {
      const unit = text.charCodeAt(index);
      if (unit > 0 && unit < 0x80) bytes[at++] = unit;
      else {
        if (unit >= 0x800) bytes[at++] = 0xe0 | (unit >> 12);
        bytes[at++] = unit >= 0x800 ? 0x80 | ((unit >> 6) & 0x3f) : 0xc0 | (unit >> 6);
        bytes[at++] = 0x80 | (unit & 0x3f);
      }
    }
    // The game logs an error for a string that is too long, and saves an empty one in its place.
    this.at = at - start - 2 > LONGEST_STRING ? start + 2 : at;
    bytes.writeUInt16BE(this.at - start - 2, start);
  }

  private number({ type, value, exact }: NumberTag): void {
    this.reserve(8);
    if (type === "L") this.at = this.bytes.writeBigInt64BE(exact ?? BigInt(value), this.at);
    else if (type === "f") this.at = this.bytes.writeFloatBE(value, this.at);
    else if (type === "d") this.at = this.bytes.writeDoubleBE(value, this.at);
    else this.integer(value, { b: 1, s: 2, "": 4 }[type]);
  }

  private list(elements: Tag[]): void {
    const [first = TYPE.end, ...others] = new Set(elements.map(typeIdOf));
    const type = others.length > 0 ? TYPE.compound : first;
    this.integer(type, 1);
    this.integer(elements.length, 4);
    const wraps = others.length > 0 || (this.wrapsLists && type === TYPE.compound);
    for (const element of elements) {
      const isWrapped = wraps && (!(element instanceof Map) || isWrapper(element));
      this.payload(isWrapped ? new Map([["", element]]) : element);
    }
  }

  private payload(tag: Tag): void {
    if (typeof tag === "string") this.string(tag);
    else if (Array.isArray(tag)) this.list(tag);
    else if (tag instanceof Map) {
      for (const [name, part] of entriesOf(tag)) this.named(name, part);
      this.integer(TYPE.end, 1);
    } else if (isNumber(tag)) this.number(tag);
    else {
      this.integer(tag.values.length, 4);
      for (const element of tag.values) this.number(element);
    }
  }

  named(name: string, tag: Tag): void {
    this.integer(typeIdOf(tag), 1);
    this.string(name);
    this.payload(tag);
  }
}

/** Uncompressed NBT with an empty root name, as this version of the game writes it. */
export function writeNbt(root: Compound, release: Release): Buffer {
  const writer = new Writer(release.snbtTexts);
  writer.named("", root);
  return Buffer.from(writer.bytes.subarray(0, writer.at));
}
