import type { WrittenBlock } from "../syntax/blocks";
import { readBlock } from "../syntax/blocks";
import { Reader } from "../syntax/reader";
import type { Position } from "../world/character";
import { boxBetween, forEachIn } from "./box";
import type { ChunkStore } from "./chunk-store";
import { loadBlockEntity } from "./containers";
import type { Damage } from "./damage";
import type { Properties } from "./states";
import { isAir } from "./states";

/**
 * A dimension's blocks, for tests. It needs no chunk to be loaded, and obeys no rule of the game.
 * A block is written as in a command, such as `oak_slab[type=double]`.
 */
export class DimensionBlocks {
  private readonly parsed = new Map<string, WrittenBlock>();

  constructor(protected readonly store: ChunkStore) {}

  /** The folder of the region files. */
  get folder(): string {
    return this.store.settings.folder;
  }

  private parse(block: string): WrittenBlock {
    const known = this.parsed.get(block);
    if (known) return known;
    const reader = new Reader(block, this.store.settings.release);
    const written = readBlock(reader);
    if (!reader.done) reader.failArgument();
    this.parsed.set(block, written);
    return written;
  }

  private put(x: number, y: number, z: number, { state, nbt }: WrittenBlock): void {
    const chunk = this.store.at(x, z);
    const { minY, height } = chunk.ground;
    if (y < minY || y >= minY + height) throw new RangeError(`Height ${y} is out of this world.`);
    chunk.set(x, y, z, state);
    if (nbt) loadBlockEntity(this.store.settings, chunk.blockAt(x, y, z), nbt);
  }

  set([x, y, z]: Position, block: string): void {
    this.put(x, y, z, this.parse(block));
  }

  fill(from: Position, to: Position, block: string): void {
    const written = this.parse(block);
    forEachIn(boxBetween(from, to), (x, y, z) => this.put(x, y, z, written));
  }

  blockAt([x, y, z]: Position): { id: string; properties: Properties } {
    const { id, properties } = this.store.at(x, z).stateAt(x, y, z);
    return { id, properties };
  }

  /** The items in the container at this position, by id. */
  itemsAt([x, y, z]: Position): Record<string, number> {
    const counts: Record<string, number> = {};
    for (const { id, count } of this.store.at(x, z).blockAt(x, y, z).items?.values() ?? [])
      counts[id] = (counts[id] ?? 0) + count;
    return counts;
  }

  /** How many blocks of each id lie between two corners, apart from air. */
  count(from: Position, to: Position): Record<string, number> {
    const counts: Record<string, number> = {};
    forEachIn(boxBetween(from, to), (x, y, z) => {
      const state = this.store.at(x, z).stateAt(x, y, z);
      if (!isAir(state)) counts[state.id] = (counts[state.id] ?? 0) + 1;
    });
    return counts;
  }

  /**
   * Writes the chunks that have changed, as the game may at any time, and returns their number.
   * With a position, it writes only that chunk, so that a crash can then lose part of a building.
   */
  save(only?: Position): number {
    return this.store.save(only && [this.store.at(only[0], only[2])]);
  }

  /** Saves, then frees the memory. Chunks are read back when they are needed. */
  unload(): void {
    this.store.save();
    this.store.forget();
  }

  /** Has the next save write the chunk at this position, even if none of its blocks has changed. */
  touch([x, , z]: Position): void {
    this.store.at(x, z).isChanged = true;
  }

  /** Makes the chunk at this position so large that it is saved in a `.mcc` file, or no longer. */
  bloat(position: Position, isOversized = true): void {
    this.store.oversized[isOversized ? "add" : "delete"](this.store.at(position[0], position[2]));
    this.touch(position);
  }

  /** Spoils a chunk on the disk, until it is next written. A restart before then empties it. */
  damage([x, , z]: Position, damage: Damage): void {
    this.store.damage(this.store.at(x, z), damage);
  }
}
