import { and, desc, eq, notInArray } from "drizzle-orm";
import { HOUR_MS } from "@/module-kit/shared";
import { actorName, type Db } from "@/module-kit/site";
import { findMatch, IS_OPEN, replay, type Match } from "./store";
import { entries, matches } from "./tables";

export { matchById } from "./store";

const MATCHES_A_PAGE = 6;

export const openMatch = (db: Db) => findMatch(db, IS_OPEN);

/** How long past matches are cached. Only their players' names can change. */
const KEPT_MS = 60_000;
const replayed = new WeakMap<Db, { untilMs: number; byId: Map<number, Match> }>();

/**
 * A page of the matches that are over, latest first. They are cached, because every spectator's
 * page loads them again at each find.
 */
export async function pastMatches(db: Db, page = 1) {
  const isOver = eq(matches.isOpen, false);
  const [rows, count] = await Promise.all([
    db
      .select()
      .from(matches)
      .where(isOver)
      .orderBy(desc(matches.id))
      .limit(MATCHES_A_PAGE)
      .offset((page - 1) * MATCHES_A_PAGE),
    db.$count(matches, isOver),
  ]);
  let kept = replayed.get(db);
  if (!kept || kept.untilMs < Date.now())
    replayed.set(db, (kept = { untilMs: Date.now() + KEPT_MS, byId: new Map<number, Match>() }));
  const { byId } = kept;
  for (const row of rows) if (!byId.has(row.id)) byId.set(row.id, await replay(db, row));
  const found = rows.flatMap(({ id }) => byId.get(id) ?? []);
  return { matches: found, pages: Math.ceil(count / MATCHES_A_PAGE) };
}

/**
 * A match's record without the finds and deaths, latest first. That leaves the steps of the match,
 * the admins' actions and the prizes.
 */
export const journalOf = (db: Db, matchId: number) =>
  db
    .select({ entry: entries, by: actorName(entries.actor) })
    .from(entries)
    .where(and(eq(entries.matchId, matchId), notInArray(entries.kind, ["found", "died"])))
    .orderBy(desc(entries.id));

/**
 * How long an ended match stays on the board, so that a live stream can show its final standings.
 */
const RESULT_SHOWN_MS = 3 * HOUR_MS;

/** The open match, or the last if it has just ended. */
export async function currentMatch(db: Db, now: Date): Promise<Match | undefined> {
  const [row] = await db.select().from(matches).orderBy(desc(matches.id)).limit(1);
  const match = row && (await replay(db, row));
  const ageMs = now.getTime() - (match?.record.at(-1)?.at.getTime() ?? 0);
  return match?.isOpen || (match?.phase === "ended" && ageMs < RESULT_SHOWN_MS) ? match : undefined;
}
