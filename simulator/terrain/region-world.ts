import { Release } from "../release";
import { ChunkStore } from "./chunk-store";
import type { Compression } from "./compression";
import { DimensionBlocks } from "./dimension-blocks";

export type RegionOptions = { version?: string; compression?: Compression; now?: () => number };

const VOID = { minY: -64, height: 384, layers: [] };

/** The region files of a void dimension, with no server around them. */
export class RegionWorld extends DimensionBlocks {
  constructor(folder: string, options: RegionOptions = {}) {
    const { version = "1.21.4", compression = "deflate", now = () => Date.now() } = options;
    const release = new Release(version, "vanilla", false);
    super(
      new ChunkStore({ folder, release, compression, now, ground: VOID, hasProtoChunks: true }),
    );
  }
}
