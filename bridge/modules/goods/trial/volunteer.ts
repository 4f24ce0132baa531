import { difficultStacks, type DifficultStack } from "@/lib/modules/goods/stack";
import { readEntityData, Skip, type Game } from "@/module-kit/bridge";
import { readNbt, stringOf } from "@/module-kit/nbt";
import { callFunction, holds } from "../world/call";
import { makeCopy, rehearse, type Copy } from "../world/copies";
import { NAMESPACE } from "../world/functions";
import { takenStacksIn } from "../world/ledger";
import {
  findFreeSlot,
  handingOver,
  isCarried,
  receiptOf,
  removeReceipt,
  taking,
} from "../world/moves";
import { unpack } from "../world/parcel";
import { saveWorld } from "../world/save";
import { readPlayer } from "../world/saved-files";
import type { Workshop } from "../world/workshop";
import { changeIn } from "./compare";

const DESK = `${NAMESPACE}_trial:desk`;
const CREATIVE = "1";

/** Their receipts are not shaped like those of real moves, so a running bridge leaves them alone. */
const idsOf = (index: number) => ({ claim: `trial_in_${index}`, deposit: `trial_out_${index}` });

/** A volunteer could keep what they are handed, so they get only the stacks that are worthless. */
const stacksFor = async (dataVersion: number) =>
  (await difficultStacks(dataVersion)).filter(({ isWorthless }) => isWorthless);

/** Removes the receipts from whoever is online, and the copies. */
export async function releaseVolunteers(game: Game, ledger: string, dataVersion: number) {
  for (const index of (await stacksFor(dataVersion)).keys())
    for (const id of Object.values(idsOf(index))) await removeReceipt(game, receiptOf(id));
  await game.run(`data remove storage ${DESK} copies`);
  await game.run(`data remove storage ${ledger} taken`);
}

async function freeSlotOf(workshop: Workshop, player: string): Promise<number> {
  const mode = await workshop.game.ask(`data get entity ${player} playerGameType`, readEntityData);
  if (mode === CREATIVE)
    throw new Skip("The player is in creative mode, from which no goods are taken.");
  const slot = await findFreeSlot(workshop, player);
  if (slot === "full") throw new Skip("The player's inventory is full.");
  if (slot === "away") throw new Skip("The player has left, has died or is moving an item.");
  return slot;
}

const MOVED = "The player moved an item during the check, and keeps it.";

/** A claim, then a deposit of the same slot. Returns a sentence if either went wrong. */
async function lend(workshop: Workshop, player: string, stack: DifficultStack, index: number) {
  const { game, dataVersion } = workshop;
  const { claim, deposit } = idsOf(index);
  const slot = await freeSlotOf(workshop, player);
  const { parcel } = await unpack(workshop, { bytes: stack.bytes, dataVersion });
  await callFunction(game, handingOver(workshop, { id: claim, player, parcel, slot }));
  if (!(await isCarried(game, receiptOf(claim)))) {
    if ((await freeSlotOf(workshop, player)) !== slot) throw new Skip(MOVED);
    return `The ${stack.name} could not be put in a free slot.`;
  }

  const copy: Copy = { desk: DESK, id: deposit, player, slot };
  await makeCopy(workshop, copy);
  // The slot is emptied only if it holds our very stack, and never something of the player's own.
  if ((await rehearse(workshop, copy, stack.bytes)) !== "exact") {
    const id = stringOf((await readNbt(stack.bytes)).id) ?? "";
    if (!(await holds(game, `if data storage ${DESK} copies.${deposit}.stack{id:"${id}"}`)))
      throw new Skip(MOVED);
    return `The ${stack.name} changed in the player's inventory, and stays there.`;
  }
  await callFunction(game, taking(workshop, copy));
  if (await isCarried(game, receiptOf(deposit))) return undefined;
  if ((await freeSlotOf(workshop, player)) === slot) throw new Skip(MOVED);
  return `The ${stack.name} could not be taken back.`;
}

/**
 * Gives a player some stacks and takes them back, with the functions of real claims and deposits.
 * Returns a sentence for each thing that went wrong.
 */
export async function sendThroughPlayer(workshop: Workshop, player: string): Promise<string[]> {
  const { game, ledger, dataVersion } = workshop;
  const stacks = await stacksFor(dataVersion);
  await releaseVolunteers(game, ledger, dataVersion);
  for (const [index, stack] of stacks.entries()) {
    const change = await lend(workshop, player, stack, index);
    if (change) return [change];
  }
  const taken = await takenStacksIn(await saveWorld(workshop));
  const { tags } = await readPlayer(workshop, player);
  const ids = stacks.flatMap((_, index) => Object.values(idsOf(index)));
  if (!ids.every((id) => tags.has(receiptOf(id))))
    return ["The player's saved file is missing, or does not show these moves."];
  const changes = stacks.map(async (stack, index) => {
    const back = taken.find(({ id }) => id === idsOf(index).deposit);
    return (await changeIn(stack, back?.bytes, dataVersion)) ?? [];
  });
  return (await Promise.all(changes)).flat();
}
