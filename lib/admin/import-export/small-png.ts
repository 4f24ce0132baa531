import { crc32, deflateSync } from "node:zlib";
import type { Raster } from "@/lib/core/art/raster";

const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
/** Eight bits for each of red, green, blue and alpha, and no interlacing. */
const RGBA = Buffer.from([8, 6, 0, 0, 0]);

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, ...data: Buffer[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...data]);
  return Buffer.concat([uint32(body.length - type.length), body, uint32(crc32(body))]);
}

/**
 * Encodes a small picture on this thread. For an item's texture, `toPng` takes five times as long,
 * since each call to sharp has a fixed cost.
 */
export function smallPng({ data, width, height }: Raster): Buffer {
  const rowBytes = width * 4;
  // Each row starts with a zero byte, which says that it is not filtered.
  const rows = Buffer.alloc((rowBytes + 1) * height);
  for (let y = 0; y < height; y++)
    rows.set(data.subarray(y * rowBytes, (y + 1) * rowBytes), y * (rowBytes + 1) + 1);
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", uint32(width), uint32(height), RGBA),
    chunk("IDAT", deflateSync(rows)),
    chunk("IEND"),
  ]);
}
