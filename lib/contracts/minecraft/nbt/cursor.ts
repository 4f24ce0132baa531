import { TAG } from "nbtify";
import { malformed, NbtError } from "./error";

/** The game itself reads nothing deeper. */
export const GAME_MAX_DEPTH = 512;

const NUMBER_BYTES: Partial<Record<TAG, number>> = {
  [TAG.BYTE]: 1,
  [TAG.SHORT]: 2,
  [TAG.INT]: 4,
  [TAG.LONG]: 8,
  [TAG.FLOAT]: 4,
  [TAG.DOUBLE]: 8,
};
const ARRAY_ENTRY_BYTES: Partial<Record<TAG, number>> = {
  [TAG.BYTE_ARRAY]: 1,
  [TAG.INT_ARRAY]: 4,
  [TAG.LONG_ARRAY]: 8,
};

/** One entry of a compound, still in bytes. */
export interface Field {
  type: TAG;
  /** One character for each byte of the name, so that only ASCII reads as itself. */
  name: string;
  value: Buffer;
}

export const asBuffer = (bytes: Uint8Array): Buffer =>
  Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);

/**
 * Finds where tags start and end, and decodes no value. nbtify believes any length and any depth,
 * and its objects cannot hold every name, so limits and exact copies are the job of this class.
 */
export class Cursor {
  private at = 0;
  private tags = 0;
  private readonly bytes: Buffer;

  constructor(
    bytes: Uint8Array,
    private readonly limits = { maxDepth: GAME_MAX_DEPTH, maxTags: Infinity },
    /** Called with each string and each name, and with the names of each compound. */
    private readonly inspect?: { text(text: string): void; names(names: string[]): void },
  ) {
    this.bytes = asBuffer(bytes);
  }

  private advance(length: number): number {
    if (length > this.bytes.length - this.at) throw malformed("The NBT is cut short.");
    return (this.at += length) - length;
  }

  type(): TAG {
    const type: TAG = this.bytes.readUInt8(this.advance(1));
    if (type > TAG.LONG_ARRAY) throw malformed(`The NBT has a tag of the unknown type ${type}.`);
    return type;
  }

  length(): number {
    const length = this.bytes.readInt32BE(this.advance(4));
    if (length < 0) throw malformed("The NBT has a list or an array of negative length.");
    return length;
  }

  /** Steps over a string or a name, and returns where its characters start. */
  private skipText(): number {
    return this.advance(this.bytes.readUInt16BE(this.advance(2)));
  }

  text(): string {
    const text = this.bytes.toString("latin1", this.skipText(), this.at);
    this.inspect?.text(text);
    return text;
  }

  /** Steps over a name, and says which of these it is. That costs far less than making a string. */
  nameAmong<Name extends string>(names: readonly Name[]): Name | undefined {
    const start = this.skipText();
    return names.find((name) => {
      if (name.length !== this.at - start) return false;
      for (let at = 0; at < name.length; at++)
        if (name.charCodeAt(at) !== this.bytes[start + at]) return false;
      return true;
    });
  }

  rest(): Buffer {
    return this.bytes.subarray(this.at);
  }

  /** Steps over a value, and returns its bytes. */
  value(type: TAG, depth: number): Buffer {
    const start = this.at;
    this.skip(type, depth);
    return this.bytes.subarray(start, this.at);
  }

  skip(type: TAG, depth: number): void {
    const { maxDepth, maxTags } = this.limits;
    if (++this.tags > maxTags)
      throw new NbtError("too_large", `The NBT has more than ${maxTags} tags.`);
    const numberBytes = NUMBER_BYTES[type];
    const entryBytes = ARRAY_ENTRY_BYTES[type];
    if (numberBytes) this.advance(numberBytes);
    else if (entryBytes) this.advance(entryBytes * this.length());
    else if (type === TAG.STRING && this.inspect) this.text();
    else if (type === TAG.STRING) this.skipText();
    else if (type === TAG.END) throw malformed("The NBT has a list whose entries have no type.");
    else if (depth > maxDepth)
      throw new NbtError("too_deep", `The NBT is nested more than ${maxDepth} levels deep.`);
    else if (type === TAG.LIST) {
      const inner = this.type();
      for (let left = this.length(); left > 0; left--) this.skip(inner, depth + 1);
    } else {
      const names = [];
      for (let inner = this.type(); inner !== TAG.END; inner = this.type()) {
        if (this.inspect) names.push(this.text());
        else this.skipText();
        this.skip(inner, depth + 1);
      }
      this.inspect?.names(names);
    }
  }

  /** Steps over a compound, and returns its entries. */
  fields(): Field[] {
    const fields = [];
    for (let type = this.type(); type !== TAG.END; type = this.type())
      fields.push({ type, name: this.text(), value: this.value(type, 2) });
    return fields;
  }

  /** Steps over the type and the name that come before the outermost compound. */
  enterRoot(): this {
    if (this.type() !== TAG.COMPOUND) throw malformed("The NBT does not start with a compound.");
    this.text();
    return this;
  }

  requireEnd(): void {
    if (this.at < this.bytes.length) throw malformed("More bytes follow the end of the NBT.");
  }
}
