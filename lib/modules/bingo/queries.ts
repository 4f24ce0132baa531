import { desc, eq } from "drizzle-orm";
import type { Db } from "@/lib/db/database";
import { findMatch, IS_OPEN, replay, type Match } from "./store";
import { matches } from "./tables";

export { matchById } from "./store";

const MATCHES_A_PAGE = 6;

export const openMatch = (db: Db) => findMatch(db, IS_OPEN);

/** A match that is over never changes, but for its players' names. */
const KEPT_MS = 60_000;
const replayed = new WeakMap<Db, { untilMs: number; byId: Map<number, Match> }>();

/** Those that are over, latest first. Every spectator asks for them at each find, so they are kept. */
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
