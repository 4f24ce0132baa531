import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { parseProperties, type ServerFiles } from "@/module-kit/bridge";

const MAX_COMPRESSED_BYTES = 8 * 2 ** 20;
const MAX_BYTES = 64 * 2 ** 20;
const MAX_DEPTH = 64;

const [END, DOUBLE, STRING, LIST, COMPOUND] = [0, 6, 8, 9, 10];
/** The size of a number, and of an array's element, by NBT tag type. */
const NUMBER_BYTES: Record<number, number> = { 1: 1, 2: 2, 3: 4, 4: 8, 5: 4 };
const ARRAY_ITEM_BYTES: Record<number, number> = { 7: 1, 11: 4, 12: 8 };

/**
 * Reads the strings, doubles, lists and compounds of NBT data, and skips its other numbers. Throws
 * if the data is truncated.
 */
function readNbt(bytes: Buffer): unknown {
  let at = 0;
  function take(length: number): Buffer {
    if (length < 0 || at + length > bytes.length) throw new RangeError("The NBT is cut short.");
    return bytes.subarray(at, (at += length));
  }
  const type = () => take(1).readUInt8();
  const text = () => take(take(2).readUInt16BE()).toString();

  function value(kind: number, depth: number): unknown {
    if (depth > MAX_DEPTH) throw new RangeError("The NBT is too deep.");
    if (kind === DOUBLE) return take(8).readDoubleBE();
    if (kind === STRING) return text();
    if (kind === LIST) {
      const [inner, items] = [type(), [] as unknown[]];
      for (let left = take(4).readInt32BE(); left > 0; left--) items.push(value(inner, depth + 1));
      return items;
    }
    if (kind === COMPOUND) {
      const fields: [string, unknown][] = [];
      for (let inner = type(); inner !== END; inner = type())
        fields.push([text(), value(inner, depth + 1)]);
      return Object.fromEntries(fields);
    }
    const itemBytes = ARRAY_ITEM_BYTES[kind];
    return void take(itemBytes ? itemBytes * take(4).readInt32BE() : (NUMBER_BYTES[kind] ?? -1));
  }

  const root = type();
  text();
  return value(root, 0);
}

export async function readProperty(files: ServerFiles, name: string): Promise<string | undefined> {
  const properties = await files.read("server.properties").catch(() => null);
  return properties ? parseProperties(properties).get(name) : undefined;
}

/**
 * Reads the first of these NBT files that exists in the world's folder. Returns undefined if there
 * is none, or if it cannot be read.
 */
export async function readWorldFile(files: ServerFiles, ...paths: string[]): Promise<unknown> {
  const world = (await readProperty(files, "level-name")) || "world";
  try {
    for (const path of paths) {
      const compressed = await files.read(`${world}/${path}`, MAX_COMPRESSED_BYTES);
      if (compressed)
        return readNbt(await promisify(gunzip)(compressed, { maxOutputLength: MAX_BYTES }));
    }
    return undefined;
  } catch {
    return undefined;
  }
}
