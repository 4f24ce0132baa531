// Finds a few values in large NBT, without decoding or copying the rest.
import { TAG } from "nbtify";
import { Cursor, type Field } from "./cursor";

/** A value that is still in bytes. */
export type RawTag = Pick<Field, "type" | "value">;

/** The outermost compound. Nothing in it is checked until `rawFields` goes through it. */
export const rawRoot = (bytes: Uint8Array): RawTag => ({
  type: TAG.COMPOUND,
  value: new Cursor(bytes).enterRoot().rest(),
});

/**
 * The entries of a compound that have these ASCII names, and each type that its other entries have.
 * Any other tag has no entries.
 */
export function rawFields<Name extends string>(tag: RawTag, names: readonly Name[]) {
  const found: Partial<Record<Name, RawTag>> = {};
  const others: TAG[] = [];
  if (tag.type !== TAG.COMPOUND) return { found, others };
  const cursor = new Cursor(tag.value);
  for (let type = cursor.type(); type !== TAG.END; type = cursor.type()) {
    const name = cursor.nameAmong(names);
    if (name !== undefined) found[name] = { type, value: cursor.value(type, 2) };
    else {
      cursor.skip(type, 2);
      if (!others.includes(type)) others.push(type);
    }
  }
  cursor.requireEnd();
  return { found, others };
}

/** The entries of a list. Undefined for any other tag, and for a list that is too long. */
export function rawEntries(tag: RawTag | undefined, maxLength = Infinity): RawTag[] | undefined {
  if (tag?.type !== TAG.LIST) return undefined;
  const cursor = new Cursor(tag.value);
  const [type, length] = [cursor.type(), cursor.length()];
  if (length > maxLength) return undefined;
  const entries = [];
  for (let left = length; left > 0; left--) entries.push({ type, value: cursor.value(type, 2) });
  return entries;
}

/** The value of a byte, a short or an int. */
export const rawInteger = (tag: RawTag | undefined): number | undefined =>
  tag?.type === TAG.BYTE || tag?.type === TAG.SHORT || tag?.type === TAG.INT
    ? tag.value.readIntBE(0, tag.value.length)
    : undefined;
