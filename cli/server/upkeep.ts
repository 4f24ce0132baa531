import { rm } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { backUpIfDue } from "@/lib/admin/backups/regular-backups";
import { lastRegular } from "@/lib/admin/backups/shelf";
import { clearAbandonedDrafts } from "@/lib/platform/base/durable-files";
import { logFailure } from "@/lib/platform/base/log";
import { DAY_MS, MINUTE_MS } from "@/lib/platform/base/time";
import { SNAPSHOT_SCHEMA } from "@/lib/platform/db/embedded-snapshot";
import { checkpointBeyond, tablesToVacuum, vacuum } from "@/lib/platform/db/upkeep";
import type { Site } from "@/lib/platform/site/site";
import type { Settings } from "../settings/settings";
import { handoverFolder, stopHandovers } from "../site/handover";
import { thisProgram } from "../site/this-program";

const WAL_BYTES = 32 * 2 ** 20;
/** The pause between vacuuming two tables, which lets waiting requests use the database. */
const BREATH_MS = 50;

/**
 * Starts the embedded database's checkpoints, vacuums and backups. Returns a function that stops
 * them and waits for those under way.
 */
export async function startUpkeep(site: Site, settings: Settings): Promise<() => Promise<unknown>> {
  const { db } = site;
  const stopping = new AbortController();
  const { signal } = stopping;
  const waited = (ms: number) => sleep(ms, true, { signal }).catch(() => false);

  async function repeat(
    doing: string,
    everyMs: number,
    run: () => Promise<void>,
    firstMs = everyMs,
  ) {
    for (let ms = firstMs; await waited(ms); ms = everyMs)
      await run().catch((error: unknown) => logFailure(doing, error));
  }
  async function vacuumTables(which: "changed" | "all") {
    // A backup's own table may be gone before its turn comes.
    const tables = (await tablesToVacuum(db, which)).filter(
      (one) => one.schema !== SNAPSHOT_SCHEMA,
    );
    for (const table of tables)
      if ((await waited(BREATH_MS)) && !site.database.isFull) await vacuum(db, table);
  }

  const loops = [
    repeat("writing a checkpoint", 10_000, () => checkpointBeyond(db, WAL_BYTES)),
    repeat("vacuuming", MINUTE_MS, () => vacuumTables("changed")),
    // Also vacuum every table soon after the start, because a crash loses the statistics that tell
    // which tables have changed.
    repeat("vacuuming", DAY_MS, () => vacuumTables("all"), 10 * MINUTE_MS),
  ];
  await rm(handoverFolder(settings.dataFolder), { recursive: true, force: true });
  if (!settings.demo) {
    const program = thisProgram();
    await clearAbandonedDrafts(settings.backups.folder);
    const last = await lastRegular(settings.backups.folder, site.now()).catch(() => null);
    const backups = (site.backups = { ...settings.backups, last, failure: null });
    loops.push(
      repeat("backing up", MINUTE_MS, () => backUpIfDue(site, program, backups, signal), 5000),
    );
  }
  return () => {
    stopping.abort();
    return Promise.all([...loops, stopHandovers()]);
  };
}
