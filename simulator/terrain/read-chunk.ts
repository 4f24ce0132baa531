import { readNbt } from "../binary/read";
import { upgradeStack } from "../items/upgrade";
import type { Release } from "../release";
import type { Compound } from "../syntax/nbt";
import { compoundsIn, numberIn } from "../syntax/nbt";
import type { Chunk, Section } from "./chunk";
import { SECTION_BLOCKS } from "./chunk";
import { loadBlockEntity } from "./containers";
import { bitsFor, unpack } from "./packing";
import { readState } from "./saved-state";

function readSection(blocks: Compound, dataVersion: number, release: Release): Section {
  const [entries, data] = [[blocks.get("palette") ?? []].flat(), blocks.get("data")];
  const palette = entries.map((entry) => readState(entry, dataVersion, release).number);
  if (typeof data !== "object" || !("type" in data) || data.type !== "L;" || !("values" in data))
    return palette[0] ?? 0;
  const indices = unpack(data.values, bitsFor(palette.length), SECTION_BLOCKS);
  return indices.map((index) => palette[index] ?? 0);
}

/** Gives a new chunk its saved blocks. Returns false if the game had not finished generating it. */
export function readChunk(bytes: Buffer, chunk: Chunk, release: Release): boolean {
  const root = readNbt(bytes, release);
  if (root.get("Status") !== "minecraft:full" && root.get("Status") !== "full") return false;
  const dataVersion = numberIn(root.get("DataVersion")) ?? 0;
  for (const section of compoundsIn(root.get("sections"))) {
    const level = (numberIn(section.get("Y")) ?? 0) - (chunk.ground.minY >> 4);
    const blocks = section.get("block_states");
    if (blocks instanceof Map && level in chunk.sections)
      chunk.sections[level] = readSection(blocks, dataVersion, release);
  }
  for (const tag of compoundsIn(root.get("block_entities"))) {
    const [x = 0, y = 0, z = 0] = ["x", "y", "z"].map((axis) => numberIn(tag.get(axis)));
    const items = compoundsIn(tag.get("Items")).map((saved) =>
      upgradeStack(saved, dataVersion, release),
    );
    loadBlockEntity({ release }, chunk.blockAt(x, y, z), tag.set("Items", items));
  }
  chunk.savedContainers = chunk.containerTags;
  return true;
}
