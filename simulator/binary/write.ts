import type { Release } from "../release";
import type { Compound, NumberTag, Tag } from "../syntax/nbt";
import { entriesOf, isNumber } from "../syntax/nbt";
import { isWrapper, TYPE, typeIdOf } from "./types";

const LONGEST_STRING = 0xffff;

/** Writes whole tags, or a large compound piece by piece. */
export class Writer {
  private bytes = Buffer.allocUnsafe(512);
  private at = 0;
  private readonly wrapsLists: boolean;

  constructor(release: Release) {
    this.wrapsLists = release.snbtTexts;
  }

  get written(): Buffer {
    return this.bytes.subarray(0, this.at);
  }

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
      this.close();
    } else if (isNumber(tag)) this.number(tag);
    else {
      this.integer(tag.values.length, 4);
      for (const element of tag.values) this.number(element);
    }
  }

  open(name: string, type: number): void {
    this.integer(type, 1);
    this.string(name);
  }

  /** Starts a list of compounds, each of which must then be closed. */
  openList(name: string, length: number): void {
    this.open(name, TYPE.list);
    this.integer(TYPE.compound, 1);
    this.integer(length, 4);
  }

  /** Ends a compound. */
  close(): void {
    this.integer(TYPE.end, 1);
  }

  raw(bytes: Buffer): void {
    this.reserve(bytes.length);
    this.at += bytes.copy(this.bytes, this.at);
  }

  /** An array whose elements are already in the game's byte order. */
  array(name: string, type: "B;" | "L;", bytes: Buffer): void {
    this.open(name, TYPE[type]);
    this.integer(bytes.length / (type === "L;" ? 8 : 1), 4);
    this.raw(bytes);
  }

  named(name: string, tag: Tag): void {
    this.open(name, typeIdOf(tag));
    this.payload(tag);
  }
}

/** Uncompressed NBT with an empty root name, as this version of the game writes it. */
export function writeNbt(root: Compound, release: Release): Buffer {
  const writer = new Writer(release);
  writer.named("", root);
  return Buffer.from(writer.written);
}
