import { jobTurn, type Context, type Turn } from "@/module-kit/site";
import { closeMatch, endRound, hasNextRound, lockForStep, startRound } from "./steps";
import { findMatch, IS_OPEN, type Match } from "./store";
import { dueMs } from "./timeline";

/**
 * Whether the break must wait for the game server to report. A server that was cut off may still
 * have finds to send, and prizes cannot be taken back once they are paid.
 */
export const awaitsReports = (match: Match): boolean =>
  match.setup.kind === "items" && match.phase === "break" && match.reportedRound < match.round;

function dueStep(match: Match, now: Date): ((turn: Turn, match: Match) => Promise<void>) | null {
  const round = match.rounds.at(-1);
  if (!round || match.isHeld) return null;
  const isTime = now.getTime() >= dueMs(match.setup, match);
  if (match.phase === "running")
    return isTime || round.finishes.length === round.teams.length ? endRound : null;
  if (!isTime || awaitsReports(match)) return null;
  return hasNextRound(match) ? startRound : (turn, last) => closeMatch(turn, last, "ended");
}

/** Ends a round that is finished or out of time, and the break after it. */
export async function advanceMatch(context: Context): Promise<void> {
  const seen = await findMatch(context.db, IS_OPEN);
  if (!seen || !dueStep(seen, context.now())) return;
  await jobTurn(context, async (turn) => {
    const match = await lockForStep(turn, seen.id);
    await dueStep(match, turn.now)?.(turn, match);
  });
}
