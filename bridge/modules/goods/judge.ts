import { canonicalNbt } from "@/module-kit/nbt";
import type { Deposit, Move } from "./journal";
import { didNothing, wentWrong } from "./run-move";
import type { Save } from "./shared-save";
import { isCarried, receiptOf } from "./world/moves";
import { readPlayer, type SavedPlayer } from "./world/saved-files";
import type { World } from "./world/world";

/**
 * What the saved world says of a move.
 * - `saved`: it happened, and the player's file has it.
 * - `unsaved`: it happened, but the game has failed to write the player's file.
 * - `not_run`: it never happened.
 * - `undone`: a crash erased the deposit, and the player has the stack again.
 * - `disturbed`: it began, but the game cut its function short or changed the slot in the middle.
 * - `doubtful`: only a person can tell.
 */
export type Finding = "saved" | "unsaved" | "not_run" | "undone" | "disturbed" | "doubtful";

function holdsStack({ stacks }: SavedPlayer, { nbt }: Deposit): boolean {
  const wanted = canonicalNbt(Buffer.from(nbt, "base64"));
  return stacks.some((stack) => canonicalNbt(stack).equals(wanted));
}

/** Judges a move whose receipt is nowhere. */
function withoutReceipt(move: Move, player: SavedPlayer, { taken }: Save): Finding {
  if (taken.has(move.id)) return "doubtful";
  if (didNothing(move.verdict)) return "not_run";
  // The ledger has lost this deposit too, so the game has crashed. A claim stays in doubt even then,
  // because its stack may have gone into a chest that was saved.
  return move.kind === "deposit" && holdsStack(player, move) ? "undone" : "doubtful";
}

/** Judges one player's moves. Returns the findings, and the tags in the player's file. */
export async function judge(world: World, save: Save, uuid: string, moves: Move[]) {
  let player = await readPlayer(world, uuid);
  const isSaved = ({ id }: Move) => player.tags.has(receiptOf(id));
  const carried = new Set<Move>();
  if (!moves.every(isSaved)) {
    for (const move of moves.filter((one) => !isSaved(one)))
      if (await isCarried(world.game, receiptOf(move.id))) carried.add(move);
    // A player who has just left carries nothing, but was saved as they left.
    player = await readPlayer(world, uuid);
  }
  const findingOf = (move: Move): Finding => {
    if (isSaved(move)) return wentWrong(move.verdict) ? "disturbed" : "saved";
    return carried.has(move) ? "unsaved" : withoutReceipt(move, player, save);
  };
  return { findings: new Map(moves.map((move) => [move, findingOf(move)])), tags: player.tags };
}
