import { deflateSync, gunzipSync, gzipSync, inflateSync } from "node:zlib";
import { compressLz4, decompressLz4 } from "./lz4";

const asItIs = (bytes: Buffer) => bytes;

/** By their names in `region-file-compression`. The game reads gzip, but has no name for it. */
export const COMPRESSIONS = {
  gzip: { type: 1, compress: (bytes: Buffer) => gzipSync(bytes), decompress: gunzipSync },
  deflate: { type: 2, compress: (bytes: Buffer) => deflateSync(bytes), decompress: inflateSync },
  none: { type: 3, compress: asItIs, decompress: asItIs },
  lz4: { type: 4, compress: compressLz4, decompress: decompressLz4 },
};
export type Compression = keyof typeof COMPRESSIONS;

/** A chunk as a region file holds it. */
export type Stored = { type: number; bytes: Buffer };

export function compress(nbt: Buffer, compression: Compression): Stored {
  const { type, compress: apply } = COMPRESSIONS[compression];
  return { type, bytes: apply(nbt) };
}

export function decompress({ type, bytes }: Stored): Buffer {
  const found = Object.values(COMPRESSIONS).find((one) => one.type === type);
  if (!found) throw new Error(`Invalid chunk stream version ${type}`);
  return found.decompress(bytes);
}
