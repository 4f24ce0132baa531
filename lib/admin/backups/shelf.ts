import { mkdir, readdir, rm, stat } from "node:fs/promises";
import path from "node:path";
import { errorCode } from "@/lib/platform/base/operator-error";
import { thinByAge } from "./thinning";

// The "shelf" is the folder of backups that Classeur takes by itself. The file names are the only
// record of them, so the schedule survives a restart and even the loss of the database.

export type Occasion = "regular" | "before-upgrade" | "before-restore";

const NAME = /^(regular|before-upgrade|before-restore)-([\d-]{10}T\d\d)-(\d\d)-([\d.]+Z)\.gz/;

/** Formats an instant for a file name. Windows allows no colon in one. */
export const stampOf = (at: Date): string => at.toISOString().replaceAll(":", "-");

export async function placeOnShelf(folder: string, occasion: Occasion, at: Date): Promise<string> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  return path.join(folder, `${occasion}-${stampOf(at)}.gz`);
}

const namesIn = (folder: string) =>
  readdir(folder).catch((error: unknown) => {
    if (errorCode(error) === "ENOENT") return [];
    throw error;
  });

/**
 * Lists the backups of one occasion, newest first. A file with any other kind of name belongs to
 * the site's owner, and is never touched.
 */
export async function listShelf(folder: string, occasion: Occasion) {
  return (await namesIn(folder))
    .sort()
    .reverse()
    .flatMap((name) => {
      const [whole, kind, ...time] = NAME.exec(name) ?? [];
      const at = new Date(time.join(":"));
      const isListed = whole === name && kind === occasion && !Number.isNaN(at.getTime());
      return isListed ? [{ file: path.join(folder, name), at }] : [];
    });
}

/**
 * The latest regular backup. One that a wrong clock dated in the future is ignored, so that it does
 * not delay the next backup.
 */
export async function lastRegular(folder: string, now: Date) {
  const last = (await listShelf(folder, "regular")).find(({ at }) => at <= now);
  return last ? { at: last.at, bytes: (await stat(last.file)).size } : null;
}

/**
 * Deletes all but the newest `keep` backups, or thins them by age if `keep` is undefined. Those
 * dated after `now` are not counted or deleted.
 */
export async function rotate(
  folder: string,
  occasion: Occasion,
  keep: number | undefined,
  now: Date,
) {
  const past = (await listShelf(folder, occasion)).filter(({ at }) => at <= now);
  const kept = keep === undefined ? thinByAge(past) : past.slice(0, keep);
  for (const backup of past) if (!kept.includes(backup)) await rm(backup.file, { force: true });
}
