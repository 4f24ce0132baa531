import type { RawTag } from "@/module-kit/nbt";

const MAX_ENTRIES = 8192;

/**
 * Decodes a list of tags, and remembers the result for each one of up to `maxBytes`. A world repeats
 * the same few thousand in all its chunks. Results are shared, so nothing may change them.
 */
export function decodeEach<Value>(decode: (tag: RawTag) => Promise<Value>, maxBytes: number) {
  const known = new Map<string, { type: RawTag["type"]; value: Value }>();
  return async (tags: readonly RawTag[]): Promise<Value[]> => {
    const values = [];
    for (const tag of tags) {
      const key = tag.value.length <= maxBytes ? tag.value.toString("latin1") : undefined;
      let entry = key === undefined ? undefined : known.get(key);
      if (entry?.type !== tag.type) {
        entry = { type: tag.type, value: await decode(tag) };
        if (known.size >= MAX_ENTRIES) known.clear();
        if (key !== undefined) known.set(key, entry);
      }
      values.push(entry.value);
    }
    return values;
  };
}
