import { seededRandom } from "@/module-kit/demo";

export type Spot = [x: number, y: number, z: number];

/** The blocks that a simulated player will place. The origin is the middle of the island's surface. */
export class Plot {
  readonly blocks = new Map<string, { at: Spot; block: string }>();
  readonly random: (below: number) => number;
  /** The height of the ground in each column that has some. */
  private readonly ground = new Map<string, number>();
  private readonly taken = new Set<string>();

  constructor(seed: string) {
    this.random = seededRandom(seed);
  }

  set(x: number, y: number, z: number, block: string): void {
    if (block === "air") this.blocks.delete(`${x} ${y} ${z}`);
    else this.blocks.set(`${x} ${y} ${z}`, { at: [x, y, z], block });
  }

  box([x1, y1, z1]: Spot, [x2, y2, z2]: Spot, block: string): void {
    for (let x = x1; x <= x2; x++)
      for (let y = y1; y <= y2; y++) for (let z = z1; z <= z2; z++) this.set(x, y, z, block);
  }

  /** A box that reaches `half` blocks to each side of a column. */
  square([x, y, z]: Spot, half: number, height: number, block: string): void {
    this.box([x - half, y, z - half], [x + half, y + height - 1, z + half], block);
  }

  disc([x, y, z]: Spot, radius: number, block: string): void {
    for (const [east, south] of within(radius)) this.set(x + east, y, z + south, block);
  }

  /** One of the blocks, at random. */
  any(blocks: readonly string[]): string {
    return blocks[this.random(blocks.length)] ?? "air";
  }

  setGround(x: number, z: number, y: number): void {
    this.ground.set(`${x} ${z}`, y);
  }

  /** The height of the ground, unless there is none or something stands on it. */
  freeGroundAt(x: number, z: number): number | undefined {
    return this.taken.has(`${x} ${z}`) ? undefined : this.ground.get(`${x} ${z}`);
  }

  /** Keeps trees and flowers away from a square. */
  reserve(x: number, z: number, half: number): void {
    for (let east = -half; east <= half; east++)
      for (let south = -half; south <= half; south++) this.taken.add(`${x + east} ${z + south}`);
  }
}

/** The columns of a disc, from its centre. */
export function* within(radius: number): Generator<[x: number, z: number]> {
  const reach = Math.floor(radius);
  for (let x = -reach; x <= reach; x++)
    for (let z = -reach; z <= reach; z++) if (Math.hypot(x, z) <= radius) yield [x, z];
}
