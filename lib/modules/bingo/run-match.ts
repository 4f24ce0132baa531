import { z } from "zod";
import { idField } from "@/module-kit/shared";
import { adminCommandOf } from "@/module-kit/site";
import { closeMatch, endRound, hasNextRound, lockForStep, startRound } from "./steps";
import { append, wrongPhase, type Match } from "./store";
import { isOver } from "./timeline";

const NOTED = { pause: "paused", resume: "resumed", hold: "held", release: "released" } as const;

const order = z.enum([
  ...(["start", "pause", "resume", "end_round", "next_round"] as const),
  ...(["hold", "release", "end", "cancel"] as const),
]);

export type Order = z.output<typeof order>;

export function ordersOpenTo(match: Match): Order[] {
  const { phase, isHeld } = match;
  if (isOver(phase)) return [];
  if (phase === "lobby") return ["start", "cancel"];
  const always = [isHeld ? "release" : "hold", "end", "cancel"] as const;
  if (phase === "break") return hasNextRound(match) ? ["next_round", ...always] : [...always];
  return [phase === "paused" ? "resume" : "pause", "end_round", ...always];
}

/**
 * Carries out an admin's order, such as "pause". `round` is the round that the admin's page showed,
 * so that a stale page cannot end the next round by mistake.
 */
export const runMatch = adminCommandOf("bingo", {
  name: "bingo-order",
  input: z.object({ match: idField, round: z.int().min(0), order }),
  async run(turn, { match: id, round, order: given }) {
    const match = await lockForStep(turn, id);
    if (round !== match.round || !ordersOpenTo(match).includes(given)) throw wrongPhase(match);
    if (given === "start" || given === "next_round") await startRound(turn, match);
    else if (given === "end_round") await endRound(turn, match);
    else if (given === "end") await closeMatch(turn, match, "ended");
    else if (given === "cancel") await closeMatch(turn, match, "cancelled");
    else await append(turn, match, [{ kind: NOTED[given] }]);
    return { id };
  },
});
