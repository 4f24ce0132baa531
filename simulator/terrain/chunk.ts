import type { Compound } from "../syntax/nbt";
import type { Position } from "../world/character";
import type { Block } from "./containers";
import { blockEntityTag, isContainer } from "./containers";
import type { BlockState } from "./states";
import { AIR, stateNumbered } from "./states";

export const SECTION_BLOCKS = 4096;

/** The number of each block's state, or a single number if all the blocks are alike. */
export type Section = Uint16Array | number;

/** A dimension's heights, and the layers that it generates from its floor up. */
export type Ground = { minY: number; height: number; layers: readonly BlockState[] };

const indexOf = (x: number, y: number, z: number) => ((y & 15) << 8) | ((z & 15) << 4) | (x & 15);

function generate({ height, layers }: Ground): Section[] {
  return Array.from({ length: height >> 4 }, (_, section) => {
    const numberAt = (y: number) => (layers[section * 16 + y] ?? AIR).number;
    if (section * 16 >= layers.length) return AIR.number;
    const blocks = new Uint16Array(SECTION_BLOCKS);
    for (let y = 0; y < 16; y++) blocks.fill(numberAt(y), y << 8, (y + 1) << 8);
    return blocks.every((number) => number === blocks[0]) ? numberAt(0) : blocks;
  });
}

const generated = new WeakMap<Ground, Section[]>();

/** A column of 16 × 16 blocks. Its methods take coordinates in the world. */
export class Chunk {
  readonly sections: Section[];
  readonly containers = new Map<string, { position: Position; block: Block }>();
  /** Whether it differs from what its region file holds. */
  isChanged = false;
  /** The containers as they were last saved. Items change without the chunk being told. */
  savedContainers: Compound[] = [];

  constructor(
    readonly x: number,
    readonly z: number,
    readonly ground: Ground,
  ) {
    const sections = generated.get(ground) ?? generate(ground);
    generated.set(ground, sections);
    this.sections = sections.map((one) => (typeof one === "number" ? one : one.slice()));
  }

  stateAt(x: number, y: number, z: number): BlockState {
    const section = this.sections[(y - this.ground.minY) >> 4] ?? 0;
    return stateNumbered(typeof section === "number" ? section : (section[indexOf(x, y, z)] ?? 0));
  }

  blockAt(x: number, y: number, z: number): Block {
    const state = this.stateAt(x, y, z);
    if (!isContainer(state)) return state;
    const key = `${x} ${y} ${z}`;
    const block = this.containers.get(key)?.block ?? { ...state, items: new Map() };
    this.containers.set(key, { position: [x, y, z], block });
    return block;
  }

  /** Returns false if nothing changed. A container that only turns keeps its contents. */
  set(x: number, y: number, z: number, state: BlockState): boolean {
    const [at, old] = [(y - this.ground.minY) >> 4, this.stateAt(x, y, z)];
    let section = this.sections[at];
    if (section === undefined || old === state) return false;
    if (typeof section === "number")
      section = this.sections[at] = new Uint16Array(SECTION_BLOCKS).fill(section);
    section[indexOf(x, y, z)] = state.number;
    if (old.id !== state.id && isContainer(old)) this.containers.delete(`${x} ${y} ${z}`);
    if (isContainer(state)) Object.assign(this.blockAt(x, y, z), state);
    return (this.isChanged = true);
  }

  get containerTags(): Compound[] {
    const containers = [...this.containers.values()];
    return containers.flatMap(({ position, block }) => blockEntityTag(block, position) ?? []);
  }
}
