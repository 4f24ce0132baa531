import { randomBytes } from "node:crypto";
import { byte, int, intAt, verbatim, withFields, writeNbt, writeNbtFile } from "@/module-kit/nbt";
import { callFunction, resultOf } from "./call";
import { NAMESPACE } from "./functions";
import type { Workshop } from "./workshop";
import { pathsOf } from "./world";

// A parcel is a structure file that holds one barrel. It carries a stack of any size into the game,
// where a command could carry only 1,446 bytes. The stack is in the barrel's first slot. The second
// holds its label: a paper with the parcel's name, and the same stack as data that the game leaves
// alone. Comparing the two shows what the game has changed.

export interface VersionedStack {
  bytes: Uint8Array;
  dataVersion: number;
}

const BARREL = "minecraft:barrel";
/** A parcel's file lasts a moment. One that is this old was left by a bridge that was killed. */
const ABANDONED_MS = 600_000;

async function structureOf(parcel: string, { bytes, dataVersion }: VersionedStack) {
  const stack = verbatim(withFields(bytes, await writeNbt({ Slot: byte(0) })));
  const label = {
    ...{ Slot: byte(1), id: "minecraft:paper", count: int(1) },
    components: { "minecraft:custom_data": { parcel, stack: verbatim(bytes) } },
  };
  return writeNbtFile({
    // The game upgrades the stack from this version as it loads the file.
    DataVersion: int(dataVersion),
    size: [1, 1, 1].map(int),
    // From 26.3, a block's name is under `id`. Each version ignores the other key.
    palette: [{ Name: BARREL, id: BARREL }],
    blocks: [
      { pos: [0, 0, 0].map(int), state: int(0), nbt: { id: BARREL, Items: [stack, label] } },
    ],
    entities: [],
  });
}

async function place(workshop: Workshop, stack: VersionedStack) {
  const { game, files, atBarrel: steps } = workshop;
  // The game remembers every name that it has looked for, even in vain, so each is used once.
  const parcel = randomBytes(16).toString("hex");
  const file = `${pathsOf(workshop).structures(NAMESPACE)}/${parcel}.nbt`;
  await files.write(file, await structureOf(parcel, stack));
  try {
    const values = { parcel, count: intAt(stack.bytes, "count") ?? 1 };
    return {
      parcel,
      result: resultOf(await callFunction(game, { name: "unpack", steps, values })),
    };
  } finally {
    await files.remove(file).catch(() => {});
  }
}

/**
 * Puts a stack in the barrel. The results are those of the function `unpack`, but "failed" means that
 * no stack can be loaded. If only this one cannot, the result is "changed".
 */
export async function unpack(workshop: Workshop, stack: VersionedStack) {
  const placed = await place(workshop, stack);
  if (placed.result !== "failed") return placed;
  const bytes = await writeNbt({ id: "minecraft:stick", count: int(1) });
  const { result } = await place(workshop, { bytes, dataVersion: workshop.dataVersion });
  return result === "done" ? { ...placed, result: "changed" as const } : placed;
}

export const emptyBarrel = ({ game, atBarrel: steps }: Workshop) =>
  callFunction(game, { name: "empty_barrel", steps });

export async function removeAbandonedParcels(workshop: Workshop): Promise<void> {
  const folder = pathsOf(workshop).structures(NAMESPACE);
  for (const { name, modifiedMs } of await workshop.files.list(folder))
    if (Date.now() - modifiedMs > ABANDONED_MS) await workshop.files.remove(`${folder}/${name}`);
}
