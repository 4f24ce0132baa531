import { logFailure } from "@/lib/platform/base/log";
import { addMs, MINUTE_MS } from "@/lib/platform/base/time";
import type { RegularBackups, Site } from "@/lib/platform/site/site";
import { causeOf } from "./causes";
import { isUsed } from "./occupancy";
import { lastRegular, placeOnShelf, rotate } from "./shelf";
import { takeBackup, type Program } from "./take-backup";

const RETRY_MINUTES = 10;

/**
 * Takes a backup if one is due, and records the last backup or failure in `backups`. Never throws.
 */
export async function backUpIfDue(
  context: Pick<Site, "db" | "now" | "embedded">,
  program: Program,
  backups: RegularBackups,
  stopping?: AbortSignal,
): Promise<void> {
  const { folder, everyMinutes, keep, failure } = backups;
  const now = context.now();
  const isOlder = (at: Date, minutes: number) => at > now || addMs(at, minutes * MINUTE_MS) <= now;
  if (everyMinutes === 0) return;
  if (failure && !isOlder(failure.at, Math.min(everyMinutes, RETRY_MINUTES))) return;
  try {
    backups.last = await lastRegular(folder, now);
    const isDue = !backups.last || isOlder(backups.last.at, everyMinutes);
    // An unused site is not backed up. If a blank database has replaced a lost one, its backups
    // would push the good ones out of the rotation.
    if (isDue && (await isUsed(context.db))) {
      const file = await placeOnShelf(folder, "regular", now);
      const { bytes } = await takeBackup(context.db, program, file, {
        running: true,
        sharesConnection: context.embedded,
        now,
        stopping,
      });
      backups.last = { at: now, bytes };
      await rotate(folder, "regular", keep, now);
    }
    backups.failure = null;
  } catch (error) {
    if (stopping?.aborted) return;
    backups.failure = { at: now, cause: causeOf(error) };
    logFailure("writing the regular backup", error);
  }
}
