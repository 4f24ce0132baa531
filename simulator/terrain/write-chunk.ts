import { TYPE } from "../binary/types";
import { Writer } from "../binary/write";
import type { Release } from "../release";
import type { Compound, Tag } from "../syntax/nbt";
import { compound, numberTag } from "../syntax/nbt";
import type { Chunk, Section } from "./chunk";
import { SECTION_BLOCKS } from "./chunk";
import { bitsFor, pack } from "./packing";
import { stateTag } from "./saved-state";
import { stateNumbered } from "./states";

const COLUMNS = 256;
const HEIGHTMAPS = ["MOTION_BLOCKING", "MOTION_BLOCKING_NO_LEAVES", "OCEAN_FLOOR", "WORLD_SURFACE"];
const BIOMES = compound({ palette: ["minecraft:plains"] });
const STRUCTURES = compound({ References: new Map(), starts: new Map() });

/** Each state's place in the palette being built, from 1. It is kept so as not to allocate it again. */
const places = new Uint16Array(2 ** 16);

/** The palette lists the states that the section holds, in the order in which they first appear. */
function paletteOf(section: Section): { palette: number[]; indices?: Uint16Array } {
  if (typeof section === "number") return { palette: [section] };
  const [palette, indices] = [[] as number[], new Uint16Array(SECTION_BLOCKS)];
  for (let at = 0; at < SECTION_BLOCKS; at++) {
    const number = section[at] ?? 0;
    indices[at] = (places[number] ||= palette.push(number)) - 1;
  }
  for (const number of palette) places[number] = 0;
  return { palette, indices: palette.length > 1 ? indices : undefined };
}

/** For each column, the height above the dimension's floor of the first air over its blocks. */
function heightsOf({ sections }: Chunk): Uint16Array {
  const heights = new Uint16Array(COLUMNS);
  sections.forEach((section, level) => {
    if (typeof section === "number") return void (section && heights.fill(level * 16 + 16));
    for (let at = 0; at < SECTION_BLOCKS; at++)
      if (section[at]) heights[at & 255] = level * 16 + (at >> 8) + 1;
  });
  return heights;
}

/** Light falls straight down, and does not spread. Each block takes half a byte. */
function skyLightOf(heights: Uint16Array, level: number): Buffer {
  const light = Buffer.allocUnsafe(SECTION_BLOCKS / 2);
  for (let at = 0; at < SECTION_BLOCKS; at += 2) {
    const y = level * 16 + (at >> 8);
    const [even, odd] = [heights[at & 255] ?? 0, heights[(at & 255) + 1] ?? 0];
    light[at >> 1] = (y >= even ? 0x0f : 0) | (y >= odd ? 0xf0 : 0);
  }
  return light;
}

function writeBlocks(writer: Writer, section: Section, release: Release): void {
  const { palette, indices } = paletteOf(section);
  writer.open("block_states", TYPE.compound);
  if (indices) writer.array("data", "L;", pack(indices, bitsFor(palette.length)));
  const entries = palette.map((number) => stateTag(stateNumbered(number), release));
  writer.named("palette", entries);
  writer.close();
  writer.named("biomes", BIOMES);
}

const uniformSections = new Map<string, Buffer>();

/** Most sections are all air, so the bytes of those that hold a single state are remembered. */
function uniformBlocks(number: number, release: Release): Buffer {
  const key = `${number} ${release.version}`;
  const known = uniformSections.get(key);
  if (known) return known;
  const writer = new Writer(release);
  writeBlocks(writer, number, release);
  uniformSections.set(key, writer.written);
  return writer.written;
}

function writeSections(writer: Writer, chunk: Chunk, heights: Uint16Array, release: Release) {
  const { sections, ground } = chunk;
  const isLit = (level: number) => [-1, 0, 1].some((step) => sections[level + step]);
  // Light reaches one section beyond the world, where it is saved without any blocks.
  const levels = [-1, ...sections.keys(), sections.length].filter(
    (level) => level in sections || isLit(level),
  );
  writer.openList("sections", levels.length);
  for (const level of levels) {
    const section = sections[level];
    if (typeof section === "number") writer.raw(uniformBlocks(section, release));
    else if (section) writeBlocks(writer, section, release);
    if (isLit(level)) writer.array("SkyLight", "B;", skyLightOf(heights, level));
    writer.named("Y", numberTag(level + (ground.minY >> 4), "b"));
    writer.close();
  }
}

export type ChunkDetails = {
  /** How far the game has generated the chunk. */
  status: string;
  /** More tags for the chunk's root, such as those in which plugins keep their data. */
  extra?: Compound;
};

/** A chunk as uncompressed NBT. Its keys are in the game's order, with `DataVersion` near the end. */
export function writeChunk(chunk: Chunk, release: Release, { status, extra }: ChunkDetails) {
  const [writer, heights] = [new Writer(release), heightsOf(chunk)];
  const add = (tags: Record<string, Tag>) =>
    Object.entries(tags).forEach(([name, tag]) => writer.named(name, tag));
  writer.open("", TYPE.compound);
  add({ Status: `minecraft:${status}`, zPos: numberTag(chunk.z) });
  add({ block_entities: chunk.containerTags, yPos: numberTag(chunk.ground.minY >> 4) });
  add({ LastUpdate: numberTag(0, "L"), structures: STRUCTURES, InhabitedTime: numberTag(0, "L") });
  add({ xPos: numberTag(chunk.x), ...Object.fromEntries(extra ?? []) });
  writer.open("Heightmaps", TYPE.compound);
  const packed = pack(heights, Math.ceil(Math.log2(chunk.ground.height + 1)));
  for (const name of status === "full" ? HEIGHTMAPS : []) writer.array(name, "L;", packed);
  writer.close();
  writeSections(writer, chunk, heights, release);
  if (status === "full") add({ isLightOn: numberTag(1, "b") });
  add({ block_ticks: [], PostProcessing: chunk.sections.map(() => []) });
  add({ DataVersion: numberTag(release.dataVersion), fluid_ticks: [] });
  writer.close();
  return writer.written;
}
