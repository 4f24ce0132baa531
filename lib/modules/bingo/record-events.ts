import { and, eq } from "drizzle-orm";
import { cardAsset, parseInput } from "@/module-kit/shared";
import {
  jobTurn,
  requireServer,
  type Actor,
  type Context,
  type PlayerTurn,
} from "@/module-kit/site";
import { MAX_ENTRIES } from "./limits";
import { BINGO_ROUTES } from "./protocol";
import {
  append,
  IS_OPEN,
  lockMatch,
  teamOf,
  type Match,
  type NewEntry,
  type Writer,
} from "./store";
import { matches, members } from "./tables";
import { wasRunning } from "./timeline";

type Sighting = NewEntry & { player: string; round: number; at: Date };

/**
 * Appends finds and deaths to the match's record, and returns how many were written. Those that
 * could never score are dropped, to keep the record small. `scoreRound` judges the rest.
 */
async function record(turn: Writer, match: Match, sightings: readonly Sighting[]): Promise<number> {
  const kept = sightings.flatMap((sighting) => {
    const { player, square, at } = sighting;
    const [team, round] = [teamOf(match, player), match.rounds[sighting.round - 1]];
    if (!team || !round || !wasRunning(round, at.getTime())) return [];
    if (square === undefined || square === null) return { ...sighting, team };
    const takers = round.squares[square];
    const isNews = takers?.every((one) => one.team !== team || one.atMs > at.getTime());
    return isNews ? { ...sighting, team } : [];
  });
  const room = Math.max(0, MAX_ENTRIES - match.record.length);
  return (await append(turn, match, kept.slice(0, room))).length;
}

/** Records finds and deaths. Only the open match's own game server can report them. */
export async function recordBingoEvents(context: Context, actor: Actor, input: unknown) {
  requireServer(actor);
  const { events } = parseInput(BINGO_ROUTES.recordBingoEvents.body, input);
  return jobTurn(context, async (turn) => {
    const [open] = await turn.tx
      .select({ id: matches.id })
      .from(matches)
      .where(and(IS_OPEN, eq(matches.serverId, actor.id)));
    const match = open && (await lockMatch(turn.tx, open.id));
    if (!match?.isOpen) return { recorded: 0 };
    const sightings = events
      .filter((event) => event.match === match.id)
      .filter(({ type }) => type === "death" || match.setup.kind === "items")
      .map(({ id, player, round, ...event }): Sighting => {
        const at = new Date(Math.min(+turn.now, event.at ? Date.parse(event.at) : Infinity));
        const common = { key: `event ${id}`, player, round, at };
        if (event.type === "death") return { ...common, kind: "died" };
        return { ...common, kind: "found", square: event.square };
      });
    return { recorded: await record({ ...turn, actor }, match, sightings) };
  });
}

/**
 * Records the cards drawn from a pack as finds, within the transaction that opens the pack. It
 * costs one query for a player who is not in a match of cards.
 */
export async function recordPulls(turn: PlayerTurn, cardIds: readonly string[]): Promise<void> {
  const { tx, player, now: at } = turn;
  const [open] = await tx
    .select({ id: matches.id, setup: matches.setup })
    .from(matches)
    .innerJoin(members, and(eq(members.matchId, matches.id), eq(members.player, player)))
    .where(IS_OPEN);
  if (open?.setup.kind !== "cards") return;
  const match = await lockMatch(tx, open.id);
  if (!match.isOpen) return;
  const { round, setup, assets } = match;
  const pulled = new Set<unknown>(cardIds.map((id) => cardAsset(id, false)));
  const sightings = (setup.grids[round - 1] ?? []).flatMap((one, square): Sighting[] =>
    "assetId" in one && pulled.has(assets.get(one.assetId))
      ? [{ kind: "found", player, round, square, at }]
      : [],
  );
  await record(turn, match, sightings);
}
