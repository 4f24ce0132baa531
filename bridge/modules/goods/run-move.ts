import { armGuard, guardSteps, isCrash, newGuard } from "@/module-kit/bridge";
import { readVerdict, removeFrom, type Game, type Verdict } from "@/module-kit/bridge";
import type { Move } from "./journal";
import type { Goods } from "./session";
import { commandOf, resultOf, type Call } from "./world/call";
import { OBJECTIVE, RESULTS } from "./world/functions";
import { isCarried, receiptOf } from "./world/moves";

/** Whether the guard says that the move did not end as it should. */
export const wentWrong = (verdict: Verdict | undefined): boolean =>
  verdict !== undefined && verdict !== "unknown" && verdict !== RESULTS.done;

/** Whether the guard says that the move changed nothing. */
export const didNothing = (verdict: Verdict | undefined): boolean =>
  wentWrong(verdict) && verdict !== RESULTS.disturbed;

export const removeGuard = (game: Game, guard: string) =>
  game.run(`scoreboard players reset ${guard} ${OBJECTIVE}`);

/**
 * Journals a move, and runs it at most once. Call this in turn. A move that may have happened stays
 * in the journal, even if this throws, and is settled after the next save.
 */
export async function runMove(goods: Goods, game: Game, move: Move, call: Call) {
  const { journal } = goods;
  const guard = (move.guard = newGuard());
  await armGuard(game, guard, OBJECTIVE);
  journal.state.moves.push(move);
  try {
    await journal.save();
  } catch (error) {
    removeFrom(journal.state.moves, move);
    throw error;
  }
  try {
    const steps = `${call.steps} ${guardSteps(guard, "result", OBJECTIVE)}`;
    const reply = await game.run(commandOf(game, { ...call, steps }));
    const verdict = await readVerdict(game, guard, OBJECTIVE);
    move.verdict = verdict !== RESULTS.done && isCrash(reply) ? "unknown" : verdict;
  } finally {
    goods.bell.ring();
  }
  if (didNothing(move.verdict)) {
    // A function that the game cuts short stores no result, but its first effect is the receipt.
    if (await isCarried(game, receiptOf(move.id))) return "unknown";
    removeFrom(journal.state.moves, move);
    await journal.save();
    await removeGuard(game, guard);
  }
  const { verdict } = move;
  if (verdict === "unknown" || verdict === RESULTS.disturbed) return "unknown";
  return verdict === "not_run" ? "away" : resultOf(verdict);
}
