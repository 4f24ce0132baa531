import { randomBytes } from "node:crypto";
import type { Outcome } from "@/lib/contracts/protocol/deliveries";
import type { Bridge } from "../context";
import type { Game } from "../game/game";
import { isCrash } from "../game/replies";
import * as board from "../game/scoreboard";
import { removeFrom, type Attempt } from "../journal";
import { detailOf } from "./handover";

// A guard is a scoreboard entry that belongs to one attempt at a command. The command runs only
// while its guard is ARMED, and overwrites the guard with its result in the same step. So the
// command runs at most once, however late it arrives, and its result can be read back after any
// failure.

const ARMED = -1;
const CLOSED = -2;
const MARK = "#mark";
/** Used guards are deleted all together, each time the mark has risen by this much. */
const GUARDS_KEPT = 500;

/** The command's result, where 0 is a failure. Or "not_run", or "unknown" if nobody can tell. */
export type Verdict = number | "not_run" | "unknown";
type Guarded = Extract<Attempt, { guard: string }>;

export const newGuard = (): string => `#${randomBytes(8).toString("hex")}`;

/** The `execute` steps that test and overwrite a guard. They must come last, just before `run`. */
export const guardSteps = (guard: string, stored: "result" | "success", objective = board.GUARDS) =>
  `if score ${guard} ${objective} matches ${ARMED} store ${stored} score ${guard} ${objective}`;

export const armGuard = (game: Game, guard: string, objective = board.GUARDS) =>
  board.setScore(game, guard, objective, ARMED);

/** Adds one to a score, and returns its new value. */
export const increment = (game: Game, holder: string, objective: string): Promise<number> =>
  game.ask(`scoreboard players add ${holder} ${objective} 1`, (reply) => {
    const now = new RegExp(`for ${holder} \\(now (\\d+)\\)`).exec(reply)?.[1];
    return now === undefined ? undefined : Number(now);
  });

/**
 * Increments the mark, a counter in the world that reveals a rollback. Call this after the command
 * has had its effect, so that any save that has the new mark also has the effect.
 */
export async function raiseMark({ journal }: Bridge, game: Game): Promise<number> {
  const mark = await increment(game, MARK, board.STATE);
  const least = journal.state.mark + 1;
  if (mark < least) await board.setScore(game, MARK, board.STATE, least);
  return (journal.state.mark = Math.max(mark, least));
}

/**
 * Restores the mark if it has fallen while the game is connected. A running world cannot be rolled
 * back, so a command such as `scoreboard players reset *` must have wiped it.
 */
export const repairMark = ({ journal, queues }: Bridge, game: Game): Promise<void> =>
  queues.custody(async () => {
    const { mark } = journal.state;
    if (((await board.getScore(game, MARK, board.STATE)) ?? 0) < mark)
      await board.setScore(game, MARK, board.STATE, mark);
  });

/** Tells whether a guarded command ran. Once this returns, the command can no longer run. */
export async function readVerdict(
  game: Game,
  guard: string,
  objective = board.GUARDS,
): Promise<Verdict> {
  let score = await board.getScore(game, guard, objective);
  if (score === ARMED) {
    // The command may still be on its way. Close the guard so that it cannot run, then read again.
    const close = `scoreboard players set ${guard} ${objective} ${CLOSED}`;
    await game.run(game.execute(`if score ${guard} ${objective} matches ${ARMED}`, close));
    score = await board.getScore(game, guard, objective);
    if (score === ARMED) throw game.rcon.close("a guard could not be closed");
  }
  // The guard was lost with the scoreboard in a crash. Players are saved separately, so the
  // command's effect may or may not have survived.
  if (score === null) return "unknown";
  return score === CLOSED ? "not_run" : score;
}

function outcomeOf(claim: string, verdict: Verdict, reply: string, mark?: number): Outcome[] {
  // Report nothing, so that the site hands the claim out again.
  if (verdict === "not_run") return [];
  const detail = detailOf(reply);
  if (verdict === "unknown") {
    const reason = isCrash(reply) ? "refused" : "rolled_back";
    return [{ claim, result: "uncertain", reason, detail }];
  }
  if (verdict > 0) return [{ claim, result: "done", mark }];
  return [{ claim, result: "failed", reason: "refused", detail }];
}

/** Replaces an attempt in the journal with its report to the site, in one write. */
async function conclude(bridge: Bridge, game: Game, attempt: Guarded, reply = "") {
  const { attempts, reports, deposits } = bridge.journal.state;
  const stored = await readVerdict(game, attempt.guard);
  const verdict = stored === "not_run" && isCrash(reply) ? "unknown" : stored;
  const tookEffect = typeof verdict === "number" && verdict > 0;
  const mark = tookEffect ? await raiseMark(bridge, game) : undefined;
  if (attempt.kind === "delivery") reports.push(...outcomeOf(attempt.claim, verdict, reply, mark));
  else if (tookEffect) deposits.push({ ...attempt.deposit, amount: verdict });
  else if (verdict === "unknown") deposits.push({ ...attempt.deposit, uncertain: true });
  removeFrom(attempts, attempt);
  await bridge.journal.save();
  if (attempt.kind === "deposit") bridge.bells.courier.ring();
  return verdict;
}

/** Runs a command that includes `guardSteps`. Call this from the custody queue. */
export async function runGuarded(bridge: Bridge, game: Game, attempt: Guarded, command: string) {
  const { journal } = bridge;
  try {
    await armGuard(game, attempt.guard);
    journal.state.attempts.push(attempt);
    await journal.save();
    const reply = await game.run(command);
    const verdict = await conclude(bridge, game, attempt, reply);
    const isTidyDue = journal.state.mark % GUARDS_KEPT === GUARDS_KEPT - 1;
    if (isTidyDue && journal.state.attempts.length === 0) {
      await board.removeObjective(game, board.GUARDS);
      await board.addObjective(game, board.GUARDS, "dummy");
    }
    return { verdict, reply };
  } catch (error) {
    // Force a reconnection, because `resumeCustody` then concludes the attempt that is still open.
    game.rcon.close("a command was left unfinished");
    throw error;
  }
}

/**
 * Runs on each new connection. It reports the world's mark, so that the site can detect a rollback,
 * and concludes the attempts that were interrupted.
 */
export const resumeCustody = (bridge: Bridge, game: Game): Promise<void> =>
  bridge.queues.custody(async () => {
    const { state } = bridge.journal;
    const worldMark = Math.max(0, (await board.getScore(game, MARK, board.STATE)) ?? 0);
    // Report the world's mark even if the journal has the same one, because the world and the
    // journal may have been restored from the same backup.
    const last = state.reports.at(-1);
    if (!(last && "worldMark" in last && last.worldMark <= worldMark))
      state.reports.push({ worldMark });
    state.mark = worldMark;
    await bridge.journal.save();
    for (const attempt of [...state.attempts]) {
      if (attempt.kind !== "unguarded") await conclude(bridge, game, attempt);
      else {
        state.reports.push({ claim: attempt.claim, result: "uncertain", reason: "interrupted" });
        removeFrom(state.attempts, attempt);
      }
    }
    await bridge.journal.save();
    bridge.bells.courier.ring();
  });
