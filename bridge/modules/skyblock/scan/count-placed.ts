import type { LoadedArea } from "@/lib/modules/skyblock/region/area";
import { isAir, type BlockState } from "@/lib/modules/skyblock/region/block-state";
import { chunkArea, indexInSection, overlapOf } from "@/lib/modules/skyblock/region/positions";
import type { Section } from "@/lib/modules/skyblock/region/section";
import { CHUNK_SIDE, isInside, type Area } from "@/lib/modules/skyblock/world/grid";
import type { GivenBlock } from "@/lib/modules/skyblock/world/starter";

const PISTON_PARTS = new Set(["minecraft:piston_head", "minecraft:moving_piston"]);

/**
 * How many items a player placed to get this block. The lower half of a door or a tall plant, and
 * the foot of a bed, are the default states, so a block that names no state counts as one.
 */
function itemsIn(state: BlockState): number {
  const { half, part, type } = state.properties;
  if (isAir(state) || PISTON_PARTS.has(state.name)) return 0;
  if (half === "upper" || part === "head") return 0;
  return type === "double" ? 2 : 1;
}

function tallyWithin({ blocks, palette }: Section, { minX, minZ, maxX, maxZ }: Area) {
  const tally = new Uint16Array(palette.length);
  for (let y = 0; y < CHUNK_SIDE; y++)
    for (let z = minZ; z <= maxZ; z++) {
      const last = indexInSection(maxX, y, z);
      for (let at = indexInSection(minX, y, z); at <= last; at++) {
        const entry = blocks[at] ?? 0;
        tally[entry] = (tally[entry] ?? 0) + 1;
      }
    }
  return tally;
}

/** Adds what one realm has in the zone, less the given blocks that still stand in their places. */
export function countPlaced(
  counts: Map<string, number>,
  cell: LoadedArea,
  zone: Area,
  given: readonly GivenBlock[],
): void {
  function add(state: BlockState, blocks: number): void {
    const count = (counts.get(state.name) ?? 0) + blocks * itemsIn(state);
    if (count === 0) counts.delete(state.name);
    else counts.set(state.name, count);
  }
  for (const chunk of cell.chunks) {
    const inside = overlapOf(zone, chunkArea(chunk));
    if (inside.minX > inside.maxX || inside.minZ > inside.maxZ) continue;
    for (const section of chunk.sections) {
      const tally = tallyWithin(section, inside);
      for (const [entry, state] of section.palette.entries()) add(state, tally[entry] ?? 0);
    }
  }
  for (const { x, y, z, names } of given) {
    if (!isInside(zone, { x, z })) continue;
    const state = cell.blockAt(x, y, z);
    if (names.includes(state.name)) add(state, -1);
  }
}
