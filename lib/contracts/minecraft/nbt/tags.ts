import { Float32, getTagType, Int16, Int32, Int8, TAG } from "nbtify";
import type { CompoundTag, Tag } from "nbtify";

export type { CompoundTag as Compound, Tag };

// A JavaScript number is written as a double, a bigint as a long, and a boolean as a byte.
export const byte = (value: number): Tag => new Int8(value);
export const short = (value: number): Tag => new Int16(value);
export const int = (value: number): Tag => new Int32(value);
export const float = (value: number): Tag => new Float32(value);

export const isCompound = (tag: unknown): tag is CompoundTag => getTagType(tag) === TAG.COMPOUND;

/** Follows a path of names through compounds. */
export const tagAt = (tag: Tag | undefined, ...path: string[]): Tag | undefined =>
  path.reduce<Tag | undefined>(
    (outer, name) => (isCompound(outer) && Object.hasOwn(outer, name) ? outer[name] : undefined),
    tag,
  );

export const stringOf = (tag: Tag | undefined): string | undefined =>
  typeof tag === "string" ? tag : undefined;

export const intOf = (tag: Tag | undefined): number | undefined =>
  tag instanceof Int32 ? tag.valueOf() : undefined;

/** The value of a number of any type. A long beyond 2^53 is rounded. */
export const numberOf = (tag: Tag | undefined): number | undefined =>
  tag instanceof Number || ["number", "bigint", "boolean"].includes(typeof tag)
    ? Number(tag)
    : undefined;

const unwrap = (entry: Tag): Tag =>
  (isCompound(entry) && Object.keys(entry).length === 1 ? entry[""] : undefined) ?? entry;

/**
 * From 1.21.5, the game saves a list of mixed types as compounds, and puts each entry that is not
 * one under the empty name. `listOf` undoes this.
 */
export const mixedList = (entries: Tag[]): Tag[] =>
  entries.map((entry) => (isCompound(entry) && unwrap(entry) === entry ? entry : { "": entry }));

/** The entries of a list or of an array of numbers. Any other tag has none. */
export function listOf(tag: Tag | undefined): Tag[] {
  if (Array.isArray(tag)) return tag.map(unwrap);
  return ArrayBuffer.isView(tag) ? [...(tag as Iterable<number | bigint>)] : [];
}

/** The names and values of a compound. Any other tag has none. */
export const entriesOf = (tag: Tag | undefined): [string, Tag][] =>
  isCompound(tag) ? (Object.entries(tag) as [string, Tag][]) : [];
