import { randomBytes } from "node:crypto";
import type { Outcome } from "@/lib/contracts/protocol/deliveries";
import type { Bridge } from "../context";
import type { Game } from "../game/game";
import { isCrash } from "../game/replies";
import * as board from "../game/scoreboard";
import { removeFrom, type Attempt } from "../journal";
import { detailOf } from "./handover";

// A guard is a score of its own for one attempt. The command runs only while it is ARMED, and
// overwrites it with its result in the same step. So the command runs at most once however late
// it arrives, and what became of it can be read back after any failure.

const ARMED = -1;
const CLOSED = -2;
const MARK = "#mark";
/** Spent guards are dropped all together, once in this many marks. */
const GUARDS_KEPT = 500;

/** What the command returned, 0 being a failure; or that it never ran; or that nobody can know. */
export type Verdict = number | "not_run" | "unknown";
type Guarded = Extract<Attempt, { guard: string }>;

export const newGuard = (): string => `#${randomBytes(8).toString("hex")}`;

/** Steps of `execute`, to be put last before `run`. */
export const guardSteps = (guard: string, stored: "result" | "success"): string =>
  `if score ${guard} ${board.GUARDS} matches ${ARMED} store ${stored} score ${guard} ${board.GUARDS}`;

/** After the effect, so that a save that has the mark has the effect too. */
export async function raiseMark({ journal }: Bridge, game: Game): Promise<number> {
  const mark = await game.ask(`scoreboard players add ${MARK} ${board.STATE} 1`, (reply) => {
    const now = new RegExp(`for ${MARK} \\(now (\\d+)\\)`).exec(reply)?.[1];
    return now === undefined ? undefined : Number(now);
  });
  const least = journal.state.mark + 1;
  if (mark < least) await board.setScore(game, MARK, board.STATE, least);
  return (journal.state.mark = Math.max(mark, least));
}

/** No world goes back while it runs, so a mark that falls then was wiped by a command. */
export const repairMark = ({ journal, queues }: Bridge, game: Game): Promise<void> =>
  queues.custody(async () => {
    const { mark } = journal.state;
    if (((await board.getScore(game, MARK, board.STATE)) ?? 0) < mark)
      await board.setScore(game, MARK, board.STATE, mark);
  });

async function readVerdict(game: Game, guard: string): Promise<Verdict> {
  let score = await board.getScore(game, guard, board.GUARDS);
  if (score === ARMED) {
    // The command may still be on its way.
    const close = `scoreboard players set ${guard} ${board.GUARDS} ${CLOSED}`;
    await game.run(game.execute(`if score ${guard} ${board.GUARDS} matches ${ARMED}`, close));
    score = await board.getScore(game, guard, board.GUARDS);
    if (score === ARMED) throw game.rcon.close("a guard could not be closed");
  }
  // With the scoreboard lost in a crash, the player's own save may or may not hold the effect.
  if (score === null) return "unknown";
  return score === CLOSED ? "not_run" : score;
}

function outcomeOf(claim: string, verdict: Verdict, reply: string, mark?: number): Outcome[] {
  // With no outcome the site hands the claim out again.
  if (verdict === "not_run") return [];
  const detail = detailOf(reply);
  if (verdict === "unknown") {
    const reason = isCrash(reply) ? "refused" : "rolled_back";
    return [{ claim, result: "uncertain", reason, detail }];
  }
  if (verdict > 0) return [{ claim, result: "done", mark }];
  return [{ claim, result: "failed", reason: "refused", detail }];
}

/** Swaps an attempt for what the site must be told of it, in one write. */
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

/** Runs a command that holds `guardSteps`. Call it from the custody queue. */
export async function runGuarded(bridge: Bridge, game: Game, attempt: Guarded, command: string) {
  const { journal } = bridge;
  try {
    await board.setScore(game, attempt.guard, board.GUARDS, ARMED);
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
    // Reconnecting is what concludes an attempt that was left open.
    game.rcon.close("a command was left unfinished");
    throw error;
  }
}

/** On each new connection: reveals a world that went back, and concludes what was cut short. */
export const resumeCustody = (bridge: Bridge, game: Game): Promise<void> =>
  bridge.queues.custody(async () => {
    const { state } = bridge.journal;
    const worldMark = Math.max(0, (await board.getScore(game, MARK, board.STATE)) ?? 0);
    // Even if it is the journal's own: a backup may have brought both back together.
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
