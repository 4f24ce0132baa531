import type { Compound, Tag } from "../syntax/nbt";

export const TYPE = {
  ...({ end: 0, b: 1, s: 2, "": 3, L: 4, f: 5, d: 6, "B;": 7 } as const),
  ...({ string: 8, list: 9, compound: 10, "I;": 11, "L;": 12 } as const),
};

export function typeIdOf(tag: Tag): number {
  if (typeof tag === "string") return TYPE.string;
  if (Array.isArray(tag)) return TYPE.list;
  return tag instanceof Map ? TYPE.compound : TYPE[tag.type];
}

/**
 * A list on disk has one type. So from 1.21.5, a mixed list is saved as compounds, and each element
 * of another type goes in a compound of its own, under an empty key.
 */
export const isWrapper = (tag: Tag): tag is Compound =>
  tag instanceof Map && tag.size === 1 && tag.has("");

/** The bytes are not NBT. */
export class BadNbt extends Error {}
