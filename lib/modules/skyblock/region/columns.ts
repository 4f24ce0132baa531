import { CHUNK_SIDE, type Area } from "../world/grid";
import { packSurface, type Run, type Surface } from "../world/surface";
import { isAir } from "./block-state";
import type { FullChunk } from "./chunk";
import { indexInSection } from "./positions";

const LAYER_BLOCKS = CHUNK_SIDE * CHUNK_SIDE;
const VOID: readonly Run[] = [];

/** A chunk's sections from the highest down, each with a name for every entry that is not air. */
const stackOf = ({ sections }: FullChunk) =>
  sections.toReversed().map(({ y, blocks, palette }) => ({
    topY: (y + 1) * CHUNK_SIDE - 1,
    blocks,
    names: palette.map((state) => (isAir(state) ? undefined : state.name)),
  }));

function runsAt(stack: ReturnType<typeof stackOf>, x: number, z: number): readonly Run[] {
  let runs: Run[] | undefined;
  let last: Run | undefined;
  for (const { topY, blocks, names } of stack)
    for (let y = topY, at = indexInSection(x, y, z); at >= 0; y--, at -= LAYER_BLOCKS) {
      const block = names[blocks[at] ?? 0];
      if (block === undefined) continue;
      if (last?.bottomY === y + 1 && last.block === block) last.bottomY = y;
      else (runs ??= []).push((last = { block, topY: y, bottomY: y }));
    }
  return runs ?? VOID;
}

export function surfaceOf({ minX, minZ, maxX, maxZ }: Area, chunks: readonly FullChunk[]): Surface {
  const frame = { minX, minZ, width: maxX - minX + 1, depth: maxZ - minZ + 1 };
  const placeOf = (x: number, z: number) => (z - (minZ >> 4)) * frame.width + x - (minX >> 4);
  const stacks = new Map(chunks.map((chunk) => [placeOf(chunk.x, chunk.z), stackOf(chunk)]));
  return packSurface(frame, (x, z) => {
    const stack = stacks.get(placeOf(x >> 4, z >> 4));
    return stack ? runsAt(stack, x, z) : VOID;
  });
}
