import type { Game } from "@/module-kit/bridge";
import { callFunction, holds, resultOf, type Call } from "./call";
import type { Copy } from "./copies";
import { FIRST_SLOT } from "./functions";
import type { Workshop } from "./workshop";

// A receipt is a tag that a move puts on its player, in the same tick as it changes their inventory.
// The game saves both in one file, and keeps tags through a death. So whatever has happened since,
// a saved player has the receipt exactly if the move is saved too.

const RECEIPT_PREFIX = "classeur.goods.";

/** `id` is that of a deposit or of a claim. */
export const receiptOf = (id: string): string => `${RECEIPT_PREFIX}${id}`;

export const isReceipt = (tag: string): boolean => /^classeur\.goods\.[\da-f-]{36}$/.test(tag);

/** Whether a player who is online has this receipt, even on the death screen. */
export const isCarried = (game: Game, receipt: string): Promise<boolean> =>
  holds(game, `if entity @a[tag=${receipt}]`);

export const removeReceipt = (game: Game, receipt: string) =>
  game.run(`tag @a[tag=${receipt}] remove ${receipt}`);

/** The call that empties a slot, if it still holds exactly the copy. */
export const taking = ({ dataVersion, ledger }: Workshop, copy: Copy): Call => ({
  name: "take",
  steps: `as ${copy.player}`,
  values: { ...copy, ledger, version: dataVersion, receipt: receiptOf(copy.id) },
});

/** The first free slot, or why the player cannot receive a stack. */
export async function findFreeSlot({ game }: Workshop, player: string) {
  const returned = await callFunction(game, { name: "free_slot", steps: `as ${player}` });
  if (returned !== undefined && returned >= FIRST_SLOT) return returned - FIRST_SLOT;
  return resultOf(returned) === "full" ? "full" : "away";
}

interface Handing {
  id: string;
  player: string;
  parcel: string;
  slot: number;
}

/** The call that moves a parcel's stack from the barrel to a slot, if that slot is still free. */
export const handingOver = ({ atBarrel }: Workshop, { id, player, ...rest }: Handing): Call => ({
  name: "hand_over",
  steps: `${atBarrel} as ${player}`,
  values: { ...rest, receipt: receiptOf(id) },
});
