import { randomUUID } from "node:crypto";
import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import { read, write } from "nbtify";
import { asBuffer, Cursor } from "./cursor";
import { malformed } from "./error";
import { joinFields } from "./fields";
import { entriesOf, isCompound, type Compound, type Tag } from "./tags";
import { DEFAULT_MAX_BYTES, tooLarge, verifyNbt, type NbtLimits } from "./verify";

const JAVA = { endian: "big", compression: null, bedrockLevel: false } as const;

/**
 * Reads uncompressed NBT. The result is for looking at: it loses the order of names that are
 * integers, a byte order mark at the start of a string, and the bits of a NaN. To copy a compound
 * exactly, use `compoundAt` and `verbatim`.
 */
export async function readNbt(bytes: Uint8Array, limits?: NbtLimits): Promise<Compound> {
  verifyNbt(bytes, limits);
  return (await read<Compound>(bytes, { ...JAVA, rootName: true })).data;
}

const VERBATIM = new WeakMap<object, Uint8Array>();

/** Stands for a compound that is already in bytes. `writeNbt` copies them as they are. */
export function verbatim(bytes: Uint8Array): Compound {
  const placeholder = Object.freeze({ [randomUUID()]: true });
  VERBATIM.set(placeholder, bytes);
  return placeholder;
}

const placeholdersIn = (tag: Tag): Compound[] => {
  if (Array.isArray(tag)) return tag.flatMap(placeholdersIn);
  if (isCompound(tag) && VERBATIM.has(tag)) return [tag];
  return entriesOf(tag).flatMap(([, inner]) => placeholdersIn(inner));
};

const encode = async (root: Compound) => asBuffer(await write(root, { ...JAVA, rootName: "" }));

/** The type and the empty name of the outermost compound. */
const HEADER_BYTES = 3;

/** Writes uncompressed NBT, with an empty name for the outermost compound. */
export async function writeNbt(root: Compound): Promise<Buffer> {
  const encoded = await encode(root);
  // nbtify writes a wrong length for a string of over 65,535 bytes, and says nothing.
  verifyNbt(encoded);
  const swaps = [];
  for (const placeholder of new Set(placeholdersIn(root))) {
    const fields = new Cursor(VERBATIM.get(placeholder) ?? encoded).enterRoot().fields();
    const stand = (await encode(placeholder)).subarray(HEADER_BYTES);
    const real = joinFields(fields).subarray(HEADER_BYTES);
    for (let at = encoded.indexOf(stand); at >= 0; at = encoded.indexOf(stand, at + 1))
      swaps.push({ at, length: stand.length, real });
  }
  let copied = 0;
  const parts = swaps
    .sort((a, b) => a.at - b.at)
    .flatMap(({ at, length, real }) => {
      const before = encoded.subarray(copied, at);
      copied = at + length;
      return [before, real];
    });
  return Buffer.concat([...parts, encoded.subarray(copied)]);
}

/** The NBT inside a gzipped file, such as a structure or one of a world's `.dat` files. */
export async function gunzipNbt(file: Uint8Array, maxBytes = DEFAULT_MAX_BYTES): Promise<Buffer> {
  try {
    return await promisify(gunzip)(file, { maxOutputLength: maxBytes });
  } catch (error) {
    if (error instanceof RangeError) throw tooLarge(maxBytes);
    throw malformed("The file is not gzipped, or is cut short.");
  }
}

export const readNbtFile = async (file: Uint8Array, limits?: NbtLimits): Promise<Compound> =>
  readNbt(await gunzipNbt(file, limits?.maxBytes), limits);

export const writeNbtFile = async (root: Compound): Promise<Buffer> =>
  promisify(gzip)(await writeNbt(root));
