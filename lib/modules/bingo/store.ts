import { asc, eq, inArray, type SQL } from "drizzle-orm";
import { Refusal, type Asset } from "@/module-kit/shared";
import {
  actorRef,
  assets,
  players,
  refreshTopic,
  shownNameColumn,
  type Db,
  type Turn,
  type Tx,
} from "@/module-kit/site";
import type { Entry, Member, Setup } from "./record";
import { scoreRound, standingsOf } from "./rules";
import { entries, matches, members } from "./tables";
import { timelineOf } from "./timeline";

type MatchRow = typeof matches.$inferSelect;

async function assetsOf(db: Db, { grids, prizes }: Setup): Promise<Map<number, Asset>> {
  const ids = [...grids.flat(), ...prizes].flatMap((one) => ("assetId" in one ? one.assetId : []));
  const rows = ids.length > 0 ? await db.select().from(assets).where(inArray(assets.id, ids)) : [];
  return new Map(rows.map(({ id, name }) => [id, name]));
}

export const membersOf = (db: Db, matchId: number): Promise<Member[]> =>
  db
    .select({
      uuid: players.uuid,
      name: shownNameColumn,
      team: members.team,
      isGone: members.isGone,
    })
    .from(members)
    .innerJoin(players, eq(players.uuid, members.player))
    .where(eq(members.matchId, matchId))
    .orderBy(asc(members.team), asc(members.player));

/** Loads a match, and works out its phase and scores from its record. */
export async function replay(db: Db, row: MatchRow) {
  const [record, roster, assetNames] = await Promise.all([
    db.select().from(entries).where(eq(entries.matchId, row.id)).orderBy(asc(entries.id)),
    membersOf(db, row.id),
    assetsOf(db, row.setup),
  ]);
  const line = timelineOf(record);
  const rounds = line.rounds.map((round) => scoreRound(row.setup.size, round, record));
  return {
    ...row,
    ...line,
    rounds,
    /** The number of the current or latest round. It is 0 in the lobby. */
    round: rounds.length,
    standings: standingsOf(rounds),
    record: record as Entry[],
    members: roster,
    assets: assetNames,
  };
}

export type Match = Awaited<ReturnType<typeof replay>>;

export const IS_OPEN = eq(matches.isOpen, true);

export async function findMatch(db: Db, where: SQL): Promise<Match | undefined> {
  const [row] = await db.select().from(matches).where(where);
  return row && replay(db, row);
}

export const matchById = (db: Db, id: number) => findMatch(db, eq(matches.id, id));

export const unknownMatch = () => new Refusal("not_found", "There is no such match.");

/**
 * Locks and loads a match. Call it before writing to the match, but after locking any player who
 * will be paid.
 */
export async function lockMatch(tx: Tx, id: number): Promise<Match> {
  const [row] = await tx.select().from(matches).where(eq(matches.id, id)).for("no key update");
  if (!row) throw unknownMatch();
  return replay(tx, row);
}

export const wrongPhase = ({ phase }: Match) =>
  new Refusal("bingo_phase", `This cannot be done while the match is in the phase "${phase}".`);

export const tellBoards = (tx: Tx) => refreshTopic(tx, "bingo");

export type Writer = Pick<Turn, "tx" | "now" | "actor">;
export type NewEntry = Pick<Entry, "kind"> & Partial<Omit<Entry, "id">> & { key?: string };

/**
 * Adds entries to the match's record, and returns those that were written. An entry is skipped if
 * the record already has its `key`.
 */
export async function append(
  { tx, now, actor }: Writer,
  { id: matchId, round }: Pick<Match, "id" | "round">,
  added: readonly NewEntry[],
): Promise<Entry[]> {
  if (added.length === 0) return [];
  const rows = added.map((entry) => ({
    matchId,
    round,
    at: now,
    actor: actorRef(actor),
    ...entry,
  }));
  const written = await tx.insert(entries).values(rows).onConflictDoNothing().returning();
  if (written.length > 0) await tellBoards(tx);
  return written;
}

export const playing = ({ members: all }: Pick<Match, "members">, team?: number): Member[] =>
  all.filter((member) => !member.isGone && (team === undefined || member.team === team));

export const teamOf = (match: Match, uuid: string | undefined): number | undefined =>
  playing(match).find((member) => member.uuid === uuid)?.team;
