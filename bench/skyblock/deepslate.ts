import { readFileSync } from "node:fs";
import { NbtRegion, NbtType, type NbtCompound } from "deepslate/nbt";

export type Counts = Map<string, number>;

export const addTo = (counts: Counts, name: string, count: number): void => {
  if (count > 0) counts.set(name, (counts.get(name) ?? 0) + count);
};

/** deepslate unpacks no palette. This does it as fast as our own reader, with no bigint. */
function countSection(states: NbtCompound, counts: Counts): void {
  const names = states.getList("palette", NbtType.Compound).map((one) => one.getString("Name"));
  const tally = new Uint16Array(names.length);
  const bits = Math.max(4, Math.ceil(Math.log2(names.length)));
  let left = 4096;
  for (const long of states.getLongArray("data").getItems()) {
    let [high, low] = long.getAsPair();
    for (let room = 64; room >= bits && left > 0; room -= bits, left--) {
      const entry = low & ((1 << bits) - 1);
      tally[entry] = (tally[entry] ?? 0) + 1;
      low = (low >>> bits) | (high << (32 - bits));
      high >>>= bits;
    }
  }
  if (names.length === 1) tally[0] = left;
  for (const [entry, name] of names.entries()) addTo(counts, name, tally[entry] ?? 0);
}

/** Counts the chunks of one file that `isWanted`, by their places in it. It decodes no other. */
export function countWithDeepslate(
  file: string,
  isWanted: (x: number, z: number) => boolean,
  counts: Counts,
): void {
  // A Buffer's `slice` does not copy, which deepslate does not expect.
  const region = NbtRegion.read(new Uint8Array(readFileSync(file)));
  for (const chunk of region.filter(({ x, z }) => isWanted(x, z))) {
    const root = chunk.getRoot();
    if (root.getString("Status") !== "minecraft:full") continue;
    for (const section of root.getList("sections", NbtType.Compound).getItems())
      if (section.has("block_states")) countSection(section.getCompound("block_states"), counts);
  }
}
