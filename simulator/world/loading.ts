import { SPAWN } from "./character";
import { isFromPack, OVERWORLD } from "./registries";
import type { World } from "./world";

/** How many chunks are loaded on each side of a player, and of the spawn. */
const LOADED_RADIUS = 10;
/** How many of those around a player are saved, even if they are empty. The game saves them all. */
const SAVED_RADIUS = 1;

const chunkOf = (coordinate: number) => Math.floor(coordinate / 16);

export const chunkKey = (dimension: string, x: number, z: number): string =>
  `${dimension} ${chunkOf(x)} ${chunkOf(z)}`;

/**
 * Which chunks are loaded. `forceload` loads a chunk's blocks at once, but its entities arrive only
 * as the game ticks, and so never while it is paused. The simulator plays that delay only in the
 * dimensions of data packs.
 */
export class Loading {
  ticksToLoad = 2;
  /** The ticks that each forced chunk still needs. */
  private readonly waiting = new Map<string, number>();

  constructor(private readonly world: World) {}

  private isNearSomeone(dimension: string, x: number, z: number): boolean {
    const isNear = (a: number, b: number) => Math.abs(chunkOf(a) - chunkOf(b)) <= LOADED_RADIUS;
    if (dimension === OVERWORLD && isNear(SPAWN[0], x) && isNear(SPAWN[2], z)) return true;
    return this.world.online.some(
      ({ data }) =>
        data.dimension === dimension && isNear(data.position[0], x) && isNear(data.position[2], z),
    );
  }

  /** Whether commands can read and change the blocks of this column. */
  hasBlocks(dimension: string, x: number, z: number): boolean {
    const isForced = this.world.level.forced.has(chunkKey(dimension, x, z));
    return isForced || this.isNearSomeone(dimension, x, z);
  }

  /** Whether selectors find the entities of this column, which is what `execute if loaded` tests. */
  hasEntities(dimension: string, x: number, z: number): boolean {
    const key = chunkKey(dimension, x, z);
    const isReady = this.world.level.forced.has(key) && !this.waiting.has(key);
    return isReady || this.isNearSomeone(dimension, x, z);
  }

  private generate(dimension: string, x: number, z: number): void {
    if (isFromPack(dimension)) this.world.dimensions.find(dimension)?.chunks.generate(x, z);
  }

  private begin(key: string): void {
    const [dimension = "", x, z] = key.split(" ");
    this.generate(dimension, Number(x) * 16, Number(z) * 16);
    if (isFromPack(dimension) && this.ticksToLoad > 0) this.waiting.set(key, this.ticksToLoad);
  }

  force(key: string): void {
    this.world.level.forced.add(key);
    this.begin(key);
  }

  /** To be called when the server starts. */
  start(): void {
    this.waiting.clear();
    for (const key of this.world.level.forced) this.begin(key);
  }

  tick(): void {
    for (const [key, ticks] of this.waiting)
      if (ticks > 1) this.waiting.set(key, ticks - 1);
      else this.waiting.delete(key);
  }

  /** `save-all flush` waits for the entities that are on their way, even in a paused game. */
  finish(): void {
    this.waiting.clear();
  }

  generateAroundPlayers(): void {
    for (const { dimension, position } of this.world.online.map(({ data }) => data))
      for (let east = -SAVED_RADIUS; east <= SAVED_RADIUS; east++)
        for (let south = -SAVED_RADIUS; south <= SAVED_RADIUS; south++)
          this.generate(dimension, position[0] + east * 16, position[2] + south * 16);
  }
}
