import { truncateSync } from "node:fs";
import type { Release } from "../release";
import { Chunk } from "./chunk";
import type { Compression } from "./compression";
import { compress } from "./compression";
import type { RegionFile } from "./region-file";
import { PREFIX_BYTES, SECTOR } from "./region-file";
import { writeChunk } from "./write-chunk";

export type Damage =
  /** The second half of its bytes never reached the disk. */
  | "torn"
  /** The file ends in the middle of the chunk, and so loses every chunk that lay after it. */
  | "cut"
  /** Its sectors hold another, empty chunk, as they may for a reader whose header is out of date. */
  | "misplaced"
  /** It has the type of compression that is reserved for mods. */
  | "unknown-compression"
  /** Its palettes have a form that no version writes. */
  | "unknown-palette";

const CUSTOM_COMPRESSION = 127;

type Settings = { release: Release; compression: Compression; seconds: number };

/** Writes a chunk anew, so that its entry in the header changes too, and spoils what it wrote. */
export function writeDamaged(file: RegionFile, chunk: Chunk, damage: Damage, settings: Settings) {
  const { x, z, ground } = chunk;
  const written = damage === "misplaced" ? new Chunk(x + 1, z, ground) : chunk;
  let nbt = writeChunk(written, settings.release, { status: "full" });
  if (damage === "unknown-palette") {
    const renamed = nbt
      .toString("latin1")
      .replaceAll("\0\x04Name", "\0\x04Kind")
      .replaceAll("\0\x07palette", settings.release.since("26.3") ? "\0\x07entries" : "$&");
    nbt = Buffer.from(renamed, "latin1");
  }
  const { type, bytes } = compress(nbt, settings.compression);
  const half = bytes.length >> 1;
  if (damage === "torn") bytes.fill(0, half);
  const stored = { type: damage === "unknown-compression" ? CUSTOM_COMPRESSION : type, bytes };
  file.write([{ x, z, ...stored }], settings.seconds);
  if (damage === "cut")
    truncateSync(file.file, file.placeOf(chunk).start * SECTOR + PREFIX_BYTES + half);
}
