import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { idField, MINUTE_MS, Refusal, uuidField } from "@/module-kit/shared";
import { adminCommandOf, lockDealers, playerCommandOf, type Tx } from "@/module-kit/site";
import { MAX_SOLO_PLAYERS } from "./limits";
import { hasNextRound } from "./steps";
import { append, lockMatch, playing, tellBoards, wrongPhase, type Match } from "./store";
import { members } from "./tables";
import { elapsedMs } from "./timeline";

const closed = () => new Refusal("bingo_closed", "This team takes nobody now.");

function freeSoloNumber(match: Match): number {
  let number = 1;
  while (match.members.some(({ team }) => team === number)) number++;
  return number;
}

/**
 * False once the team has nothing left to play in the last round. A player who joined then would
 * get the team's prize without playing.
 */
export function hasPlayLeft(match: Match, team: number, now?: Date): boolean {
  const round = match.rounds.at(-1);
  if (!round || hasNextRound(match)) return true;
  if (match.phase === "break" || round.finishes.some((one) => one.team === team)) return false;
  const limitMs = match.isHeld ? 0 : match.setup.roundMinutes * MINUTE_MS;
  return limitMs === 0 || !now || elapsedMs(round, now.getTime()) < limitMs;
}

/**
 * Returns the team that the player would join, or the refusal. Nobody can change teams once play
 * has begun.
 */
export function seatFor(
  match: Match,
  player: string,
  wanted?: number,
  now?: Date,
): number | Refusal {
  const { teams, teamSize, lateJoin } = match.setup;
  const own = match.members.find(({ uuid }) => uuid === player);
  const isSolo = teams.length === 0;
  const team = isSolo ? (own?.team ?? freeSoloNumber(match)) : wanted;
  if (!match.isOpen || team === undefined || (!isSolo && team > teams.length)) return closed();
  if (match.phase !== "lobby") {
    const isBarred = match.record.some((one) => one.kind === "removed" && one.player === player);
    const mayJoin = own ? own.team === team : lateJoin && match.rounds[0]?.teams.includes(team);
    if (isBarred || !mayJoin || !hasPlayLeft(match, team, now)) return closed();
  }
  const others = playing(match, team).filter(({ uuid }) => uuid !== player);
  const isFull = isSolo ? team > MAX_SOLO_PLAYERS : others.length >= teamSize;
  return isFull ? new Refusal("bingo_full", "There is no place left.") : team;
}

async function takeOut(tx: Tx, match: Match, player: string): Promise<void> {
  if (!match.isOpen) throw wrongPhase(match);
  const row = and(eq(members.matchId, match.id), eq(members.player, player));
  if (match.phase === "lobby") await tx.delete(members).where(row);
  else await tx.update(members).set({ isGone: true }).where(row);
}

/** Joins a team. Leave `team` out to join a solo match, and pass null to leave the match. */
export const chooseTeam = playerCommandOf("bingo", {
  name: "bingo-team",
  input: z.object({ match: idField, team: z.int().min(1).nullish() }),
  async run({ tx, player, now }, { match: matchId, team: wanted }) {
    if (wanted !== null) await lockDealers(tx, player);
    const match = await lockMatch(tx, matchId);
    const team = wanted === null ? null : seatFor(match, player, wanted, now);
    if (team instanceof Refusal) throw team;
    if (team === null) await takeOut(tx, match, player);
    else
      await tx
        .insert(members)
        .values({ matchId, player, team })
        .onConflictDoUpdate({
          target: [members.matchId, members.player],
          set: { team, isGone: false },
        });
    await tellBoards(tx);
    return { team };
  },
});

export const removePlayer = adminCommandOf("bingo", {
  name: "bingo-removal",
  input: z.object({ match: idField, player: uuidField }),
  async run(turn, { match: id, player }) {
    const match = await lockMatch(turn.tx, id);
    const member = playing(match).find(({ uuid }) => uuid === player);
    if (!member) throw new Refusal("unknown_player", "This player is not in the match.");
    await takeOut(turn.tx, match, player);
    await append(turn, match, [{ kind: "removed", player, team: member.team }]);
    return { id };
  },
});
