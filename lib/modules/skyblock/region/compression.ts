import { gunzipSync, inflateSync } from "node:zlib";
import { errorMessage } from "@/module-kit/shared";
import { Damage, quoted } from "./fault";
import { unpackLz4 } from "./lz4";

/** An ordinary chunk is under 100 kB. Only chests full of written books come near this. */
export const MAX_CHUNK_BYTES = 32 * 2 ** 20;

export const tooLarge = () => new Damage(`it is larger than ${MAX_CHUNK_BYTES / 2 ** 20} MB`);

const BOUNDED = { maxOutputLength: MAX_CHUNK_BYTES };
const CUSTOM = 127;

const METHODS: Record<number, { name: string; unpack(bytes: Buffer): Buffer }> = {
  1: { name: "gzip", unpack: (bytes) => gunzipSync(bytes, BOUNDED) },
  2: { name: "zlib", unpack: (bytes) => inflateSync(bytes, BOUNDED) },
  3: { name: "uncompressed", unpack: (bytes) => bytes },
  4: { name: "LZ4", unpack: (bytes) => unpackLz4(bytes, MAX_CHUNK_BYTES) },
};

/** A custom method's data starts with its name, after two bytes that give the name's length. */
const customName = (bytes: Buffer) =>
  bytes.length < 2 ? "" : bytes.toString("latin1", 2, 2 + bytes.readUInt16BE());

export function decompress(type: number, bytes: Buffer): Buffer {
  if (type === CUSTOM)
    throw new Damage(`it uses the custom compression ${quoted(customName(bytes))} (type 127)`);
  const method = METHODS[type];
  if (!method) throw new Damage(`its compression is of the unknown type ${type}`);
  try {
    return method.unpack(bytes);
  } catch (error) {
    if (error instanceof Damage) throw error;
    if (error instanceof RangeError) throw tooLarge();
    throw new Damage(`its ${method.name} data is damaged (${errorMessage(error)})`);
  }
}
