import { setTimeout as sleep } from "node:timers/promises";
import { max, min } from "drizzle-orm";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { liveCatalog } from "@/lib/content/config/versions";
import { saveActivity } from "@/lib/core/activity/record-activity";
import { playerActivity } from "@/lib/core/activity/tables";
import { operations } from "@/lib/core/ledger/tables";
import { latestBelievable } from "@/lib/platform/base/clock";
import { addDays, addMs, localDay, MINUTE_MS } from "@/lib/platform/base/time";
import type { Context } from "@/lib/platform/db/context";
import type { Tx } from "@/lib/platform/db/database";
import { countDay } from "./count-day";
import { storePastJoins } from "./past-activity";
import { firstOpenDay, readProgress, type Progress } from "./progress";
import { readLateOperations, readNextOperations, type Reading } from "./read-ledger";
import { daysSince, markStale, nextStaleDay } from "./stale-days";
import { awaitedOperations, dailyDrops, dailyFlows, dailyTotals, totalsProgress } from "./tables";
import { writeReports } from "./write-reports";

// A round reads the ledger's new operations, counts the days that they change, and then writes the
// reports. It goes in small steps, each in its own transaction, so that any instance can go on from
// where another one stopped.

export const ROUND_MINUTES = 3;

function hasWork(progress: Progress | undefined, { settings }: Catalog, now: Date): boolean {
  if (!progress?.countedAt || progress.roundAt) return true;
  const { countedAt, timeZone } = progress;
  const isDue = addMs(countedAt, ROUND_MINUTES * MINUTE_MS) <= now;
  return isDue || countedAt > latestBelievable(now) || timeZone !== settings.timezone;
}

async function startOver(tx: Tx, timeZone: string): Promise<Partial<Progress>> {
  for (const table of [dailyTotals, dailyFlows, dailyDrops, awaitedOperations])
    await tx.delete(table);
  return { timeZone, ledgerRead: 0, roundAt: null, countedAt: null, earlierAt: null };
}

async function beginRound(reading: Reading, progress: Progress): Promise<Partial<Progress>> {
  const { tx, now, timeZone } = reading;
  const today = localDay(now, timeZone);
  const [activity] = await tx.select({ first: min(playerActivity.utcDay) }).from(playerActivity);
  const first = firstOpenDay(progress, now) ?? addDays(activity?.first ?? today, -1);
  await markStale(tx, daysSince(first, today));
  await readLateOperations(reading);
  const [ledger] = await tx.select({ end: max(operations.id) }).from(operations);
  return { roundAt: now, ledgerEnd: ledger?.end ?? 0 };
}

/** Takes the next step, and returns what it changes in the progress. */
async function advance(tx: Tx, catalog: Catalog, now: Date, progress: Progress) {
  const { timeZone, playersRead, roundAt, ledgerRead, ledgerEnd } = progress;
  const reading = { tx, now, timeZone };
  if (timeZone !== catalog.settings.timezone) return startOver(tx, catalog.settings.timezone);
  if (playersRead) return { playersRead: await storePastJoins(tx, playersRead) };
  if (!roundAt) return beginRound(reading, progress);
  if (ledgerRead < ledgerEnd)
    return { ledgerRead: await readNextOperations(reading, ledgerRead, ledgerEnd) };
  const day = await nextStaleDay(tx);
  if (day) return countDay(tx, { day, timeZone }).then(() => ({}));
  await writeReports(tx, catalog, roundAt);
  return { roundAt: null, countedAt: roundAt, earlierAt: progress.countedAt };
}

/** Returns false once a round has ended, if none is due, or if another instance is at work. */
export async function takeStep({ db, now }: Pick<Context, "db" | "now">): Promise<boolean> {
  const catalog = await liveCatalog(db);
  return db.transaction(async (tx) => {
    const [progress] = await tx.select().from(totalsProgress).for("update", { skipLocked: true });
    if (!progress || !hasWork(progress, catalog, now())) return false;
    const next = { ...progress, ...(await advance(tx, catalog, now(), progress)) };
    await tx.update(totalsProgress).set(next);
    return !progress.roundAt || next.roundAt !== null || next.countedAt === null;
  });
}

/**
 * Brings the totals up to date, if a round is due. A job passes `stopping`, and then rests after
 * each step for as long as that step took, so that a long history does not hold up the site.
 */
export async function keepTotals(context: Pick<Context, "db" | "now">, stopping?: AbortSignal) {
  const { db, now } = context;
  const [progress, catalog] = [await readProgress(db), await liveCatalog(db)];
  if (!hasWork(progress, catalog, now())) return;
  const timeZone = catalog.settings.timezone;
  if (!progress) await db.insert(totalsProgress).values({ timeZone }).onConflictDoNothing();
  await saveActivity(context);
  for (let began = performance.now(); await takeStep(context); began = performance.now())
    if (stopping) await sleep(performance.now() - began, undefined, { signal: stopping });
}
