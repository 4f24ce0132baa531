import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import type { Release } from "../release";
import type { ServerLog } from "../server/log";
import { compound, same } from "../syntax/nbt";
import type { Ground } from "./chunk";
import { Chunk } from "./chunk";
import type { Compression } from "./compression";
import { compress, decompress } from "./compression";
import type { Damage } from "./damage";
import { writeDamaged } from "./damage";
import { readChunk } from "./read-chunk";
import { RegionFile } from "./region-file";
import { writeChunk } from "./write-chunk";

export type StoreSettings = {
  folder: string;
  release: Release;
  ground: Ground;
  compression: Compression;
  /** The clock that stamps chunks, in milliseconds. */
  now: () => number;
  /** Whether each chunk that is saved gets unfinished neighbours, as in the game. */
  hasProtoChunks: boolean;
  log?: ServerLog;
};

const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((z) => [x, z] as const));
const PROTO_STATUSES = ["initialize_light", "carvers", "biomes", "structure_starts"];

/** No world is 2 ** 22 chunks wide. */
const keyOf = (x: number, z: number) => x * 2 ** 22 + z;

/** Data of a plugin, which cannot be compressed enough to fit in a region file. */
function ballast() {
  const textOf = (seed: number) =>
    createHash("shake256", { outputLength: 45_000 }).update(`${seed}`).digest("base64");
  return compound({ ChunkBukkitValues: Array.from({ length: 25 }, (_, seed) => textOf(seed)) });
}

/** The chunks of one dimension: those in memory, and those in its region files. */
export class ChunkStore {
  private readonly chunks = new Map<number, Chunk>();
  private readonly files = new Map<number, RegionFile>();
  private readonly unsaved = new WeakSet<Chunk>();
  readonly oversized = new WeakSet<Chunk>();
  private last?: Chunk;

  constructor(readonly settings: StoreSettings) {}

  private fileOf({ x, z }: { x: number; z: number }): RegionFile {
    const [key, region] = [keyOf(x >> 5, z >> 5), { x: x >> 5, z: z >> 5 }];
    const file = this.files.get(key) ?? new RegionFile(this.settings.folder, region);
    this.files.set(key, file);
    return file;
  }

  /** Like the game, it generates anew a chunk that it cannot read. */
  private load(x: number, z: number): Chunk {
    const { ground, release, log } = this.settings;
    const [chunk, file] = [new Chunk(x, z, ground), this.fileOf({ x, z })];
    try {
      if (file.has(chunk) && readChunk(decompress(file.read(chunk)), chunk, release)) return chunk;
    } catch (error) {
      log?.write(`Couldn't load chunk [${x}, ${z}]: ${String(error)}`, "Server thread", "ERROR");
    }
    this.unsaved.add(chunk);
    return chunk;
  }

  /** The chunk that holds this column of blocks. */
  at(blockX: number, blockZ: number): Chunk {
    const x = blockX >> 4;
    const z = blockZ >> 4;
    if (this.last?.x === x && this.last.z === z) return this.last;
    this.last = this.chunks.get(keyOf(x, z)) ?? this.load(x, z);
    this.chunks.set(keyOf(x, z), this.last);
    return this.last;
  }

  /** Makes sure that the next save leaves this column's chunk on the disk, even if it is empty. */
  generate(blockX: number, blockZ: number): void {
    const chunk = this.at(blockX, blockZ);
    chunk.isChanged ||= this.unsaved.has(chunk);
  }

  /** Every chunk, which it loads. */
  all(): Chunk[] {
    const { folder } = this.settings;
    for (const name of existsSync(folder) ? readdirSync(folder) : []) {
      const [, x, z] = /^r\.(-?\d+)\.(-?\d+)\.mca$/.exec(name) ?? [];
      const saved = x && z ? this.fileOf({ x: +x * 32, z: +z * 32 }).chunks : [];
      for (const chunk of saved) this.at(chunk.x * 16, chunk.z * 16);
    }
    return [...this.chunks.values()];
  }

  private write(chunks: Chunk[], statusOf: (chunk: Chunk) => string): void {
    const { release, compression, now } = this.settings;
    const byFile = new Map<RegionFile, Parameters<RegionFile["write"]>[0]>();
    for (const chunk of chunks) {
      const extra = this.oversized.has(chunk) ? ballast() : undefined;
      const nbt = writeChunk(chunk, release, { status: statusOf(chunk), extra });
      const batch = byFile.get(this.fileOf(chunk)) ?? [];
      batch.push({ x: chunk.x, z: chunk.z, ...compress(nbt, compression) });
      byFile.set(this.fileOf(chunk), batch);
    }
    for (const [file, batch] of byFile) file.write(batch, Math.floor(now() / 1000));
  }

  private writeProtoChunks(around: Chunk[]): void {
    const missing = new Map<number, Chunk>();
    for (const centre of around)
      for (const [east, south] of AROUND) {
        const [x, z] = [centre.x + east, centre.z + south];
        if (!this.fileOf({ x, z }).has({ x, z }))
          missing.set(keyOf(x, z), new Chunk(x, z, this.settings.ground));
      }
    this.write([...missing.values()], ({ x, z }) => PROTO_STATUSES[(x + z) & 3] ?? "empty");
  }

  /** Writes the chunks that have changed, and returns how many there were. */
  save(among = [...this.chunks.values()]): number {
    const changed = among.filter(
      (chunk) => chunk.isChanged || !same(chunk.savedContainers, chunk.containerTags),
    );
    this.write(changed, () => "full");
    for (const chunk of changed) {
      Object.assign(chunk, { isChanged: false, savedContainers: chunk.containerTags });
      this.unsaved.delete(chunk);
    }
    if (this.settings.hasProtoChunks) this.writeProtoChunks(changed);
    return changed.length;
  }

  damage(chunk: Chunk, damage: Damage): void {
    const seconds = Math.floor(this.settings.now() / 1000);
    writeDamaged(this.fileOf(chunk), chunk, damage, { ...this.settings, seconds });
  }

  padFiles(): void {
    for (const file of this.files.values()) file.pad();
  }

  /** Forgets all that is in memory, saved or not. */
  forget(): void {
    this.chunks.clear();
    this.files.clear();
    this.last = undefined;
  }
}
