import { rawEntries, rawFields, rawInteger, rawRoot, TAG } from "@/module-kit/nbt";
import { Damage } from "./fault";
import type { Spot } from "./positions";
import { readSections, type Section } from "./section";

export interface Chunk extends Spot {
  /** From the lowest up. Undefined if the game has not finished generating the chunk. */
  sections?: Section[];
}

export type FullChunk = Required<Chunk>;

const MAX_SECTIONS = 256;
const FULL = new Set(["full", "minecraft:full"]);

/**
 * Decodes the blocks and nothing else. The rest of a chunk holds what players wrote, in books for
 * example, and none of that may make their island unreadable.
 */
export async function decodeChunk(nbt: Buffer): Promise<Chunk> {
  const { found } = rawFields(rawRoot(nbt), ["xPos", "zPos", "Status", "sections", "Level"]);
  if (found.Level) throw new Damage("it was last saved before Minecraft 1.18");
  const [x, z] = [rawInteger(found.xPos), rawInteger(found.zPos)];
  if (x === undefined || z === undefined || found.Status?.type !== TAG.STRING)
    throw new Damage("it lacks xPos, zPos or Status, so it is not a chunk of blocks");
  if (!FULL.has(found.Status.value.toString("latin1", 2))) return { x, z };

  const entries = rawEntries(found.sections, MAX_SECTIONS);
  if (!entries) throw new Damage("it has no valid list of sections");
  const sections = (await readSections(entries)).filter((section) => section !== undefined);
  if (new Set(sections.map(({ y }) => y)).size < sections.length)
    throw new Damage("two of its sections have the same height");
  return { x, z, sections: sections.sort((a, b) => a.y - b.y) };
}
