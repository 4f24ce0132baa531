import { eq } from "drizzle-orm";
import { distinct, Refusal } from "@/module-kit/shared";
import { lockPlayers, type Turn } from "@/module-kit/site";
import { queueCommands } from "./console-commands";
import { payPrizes } from "./prizes";
import { append, lockMatch, membersOf, playing, replay, type Match } from "./store";
import { matches } from "./tables";
import { dueMs } from "./timeline";

/**
 * Locks the match's players, because the step may end the match and pay them. It then locks the
 * match. Opening a pack takes the locks in the same order, which avoids a deadlock.
 */
export async function lockForStep({ tx }: Turn, id: number): Promise<Match> {
  const uuids = (await membersOf(tx, id)).map(({ uuid }) => uuid);
  if (uuids.length > 0) await lockPlayers(tx, uuids);
  return lockMatch(tx, id);
}

export const hasNextRound = ({ round, setup }: Match): boolean => round < setup.grids.length;

/** Starts the next round. The teams that had a player when round 1 started play every round. */
export async function startRound(turn: Turn, before: Match): Promise<void> {
  const teams = before.rounds[0]?.teams ?? distinct(playing(before).map(({ team }) => team));
  if (teams.length === 0) throw new Refusal("bingo_no_players", "Nobody has joined yet.");
  const match = { ...before, round: before.round + 1 };
  await append(turn, match, [{ kind: "round_started", detail: { teams } }]);
  await queueCommands(turn, match, "round_start");
}

/** Ends the round. If the site notices late that time is up, the end is dated at the time limit. */
export async function endRound(turn: Turn, match: Match): Promise<void> {
  if (match.phase !== "running" && match.phase !== "paused") return;
  const at = new Date(Math.min(turn.now.getTime(), dueMs(match.setup, match)));
  await append(turn, match, [{ kind: "round_ended", at }]);
  await queueCommands(turn, match, "round_end");
}

export async function closeMatch(turn: Turn, match: Match, kind: "ended" | "cancelled") {
  await endRound(turn, match);
  await append(turn, match, [{ kind }]);
  await turn.tx.update(matches).set({ isOpen: false }).where(eq(matches.id, match.id));
  if (kind === "ended") await payPrizes(turn, await replay(turn.tx, match));
}
