import { TAG } from "nbtify";
import { Cursor } from "./cursor";
import { joinFields } from "./fields";

const EMPTY_LIST = Buffer.alloc(5);

function canonicalValue(cursor: Cursor, type: TAG): Buffer {
  if (type === TAG.COMPOUND) return canonicalCompound(cursor).subarray(3);
  if (type !== TAG.LIST) return cursor.value(type, 1);
  const [inner, length] = [cursor.type(), cursor.length()];
  // The game forgets the type of an empty list.
  if (length === 0) return EMPTY_LIST;
  const header = Buffer.of(inner, 0, 0, 0, 0);
  header.writeInt32BE(length, 1);
  return Buffer.concat([header, ...Array.from({ length }, () => canonicalValue(cursor, inner))]);
}

function canonicalCompound(cursor: Cursor): Buffer {
  const fields = [];
  for (let type = cursor.type(); type !== TAG.END; type = cursor.type())
    fields.push({ type, name: cursor.text(), value: canonicalValue(cursor, type) });
  return joinFields(fields.sort((a, b) => (a.name < b.name ? -1 : 1)));
}

/**
 * The same NBT with every compound sorted by name. Two compounds are equal exactly if these bytes
 * are: the order of lists, the types of numbers and every bit of a value still count. The bytes
 * must have passed `verifyNbt`.
 */
export const canonicalNbt = (bytes: Uint8Array): Buffer =>
  canonicalCompound(new Cursor(bytes).enterRoot());
