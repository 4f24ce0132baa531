import { difficultStacks } from "@/lib/modules/goods/stack";
import { compoundAt, withoutFields } from "@/module-kit/nbt";
import { emptyBarrel, unpack } from "../world/parcel";
import { saveWorld } from "../world/save";
import type { Workshop } from "../world/workshop";
import type { World } from "../world/world";
import { changeIn } from "./compare";
import { runWithoutPlayer } from "./dry-run";

/** Where the ledger keeps the stacks of a trial until they have been saved. */
const KEY = "trial";

export const forgetTrial = ({ game, ledger }: Pick<World, "game" | "ledger">) =>
  game.run(`data remove storage ${ledger} ${KEY}`);

const NOT_LOADED =
  "The game does not load the structure files that carry goods, or removes their custom data.";

/**
 * Sends each difficult stack through a structure, the barrel, command storage and one save, and
 * reads it back from the saved file. Returns a sentence for each thing that went wrong.
 */
export async function sendThroughBarrel(workshop: Workshop): Promise<string[]> {
  const { game, atBarrel, ledger, dataVersion } = workshop;
  const faults = await runWithoutPlayer(workshop);
  if (faults.length > 0) return faults;
  const stacks = await difficultStacks(dataVersion);
  const verdicts: string[] = [];
  await forgetTrial(workshop);
  for (const [index, { bytes }] of stacks.entries()) {
    const { result } = await unpack(workshop, { bytes, dataVersion });
    if (result === "failed") return [NOT_LOADED];
    verdicts.push(result);
    const copy = `data modify storage ${ledger} ${KEY}.n${index} set from block ~ ~ ~ Items[{Slot:0b}]`;
    await game.run(game.execute(atBarrel, copy));
  }
  await emptyBarrel(workshop);
  const saved = await saveWorld(workshop);
  await forgetTrial(workshop);

  const changes = stacks.map(async (stack, index) => {
    const slot = compoundAt(saved, KEY, `n${index}`);
    const change = await changeIn(stack, slot && withoutFields(slot, "Slot"), dataVersion);
    // Deposits and claims rely on the game's own comparison, so that must agree.
    const isConfirmed = verdicts[index] === "done";
    return (
      change ?? (isConfirmed ? [] : `The game does not recognise the ${stack.name} as unchanged.`)
    );
  });
  return (await Promise.all(changes)).flat();
}
