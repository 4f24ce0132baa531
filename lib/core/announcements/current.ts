import { and, gt, or } from "drizzle-orm";
import { addMs, MINUTE_MS } from "@/lib/platform/base/time";
import type { Context } from "@/lib/platform/db/context";
import type { Db } from "@/lib/platform/db/database";
import type { LiveHub } from "@/lib/platform/db/live";
import { goesTo, isBannerAt, type Announcement } from "./queries";
import { announcements } from "./tables";

// Every page and every poll of a game server asks what is being announced, so each instance keeps
// the answer in memory.

/** How long an instance may keep an old answer if it misses the signal of a change. */
const RECHECK_MS = 10_000;
/** Long enough for a game server that was restarting, and short enough for the text to be true. */
export const TOLD_WITHIN_MS = 10 * MINUTE_MS;

type Clocked = Pick<Context, "db" | "now">;

interface Reading {
  startedMs: number;
  rows: Promise<Announcement[]>;
}

// On the global object, because the CLI and Next.js are separate bundles in one process.
const readings = ((
  globalThis as { classeurAnnouncements?: WeakMap<Db, Reading> }
).classeurAnnouncements ??= new WeakMap<Db, Reading>());

export const forgetAnnouncements = (db: Db): void => void readings.delete(db);

export function followAnnouncements(db: Db, live: LiveHub): void {
  live.subscribe({
    onSignal: ({ announcement, everything }) =>
      (announcement ?? everything) && forgetAnnouncements(db),
    onClose() {},
  });
}

/** The query is shared between requests, so do not call this within a transaction. */
function currentRows({ db, now }: Clocked): Promise<Announcement[]> {
  const [known, startedMs] = [readings.get(db), performance.now()];
  if (known && startedMs - known.startedMs < RECHECK_MS) return known.rows;
  const isFresh = gt(announcements.createdAt, addMs(now(), -TOLD_WITHIN_MS));
  const rows = db
    .select()
    .from(announcements)
    .where(or(isBannerAt(now()), and(goesTo("game"), isFresh)))
    .orderBy(announcements.id)
    .execute();
  readings.set(db, { startedMs, rows });
  rows.catch(() => forgetAnnouncements(db));
  return rows;
}

export const showsBanner = ({ channels, bannerUntil }: Announcement, now: Date): boolean =>
  channels.includes("banner") && (bannerUntil === null || bannerUntil > now);

export async function currentBanner(context: Clocked): Promise<Announcement | undefined> {
  return (await currentRows(context)).findLast((row) => showsBanner(row, context.now()));
}

export const isToldInGame = ({ channels, createdAt }: Announcement, now: Date): boolean =>
  channels.includes("game") && createdAt > addMs(now, -TOLD_WITHIN_MS);

/** The announcements that players in the game should hear now, oldest first. */
export async function currentGameAnnouncements(context: Clocked): Promise<Announcement[]> {
  return (await currentRows(context)).filter((row) => isToldInGame(row, context.now()));
}
