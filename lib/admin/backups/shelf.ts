import { mkdir, readdir, rm, stat } from "node:fs/promises";
import path from "node:path";
import { errorCode } from "@/lib/platform/base/operator-error";

// The backups that Classeur takes by itself. Their names are all the state there is, so what is
// due survives a restart, and the loss of the database.

export type Occasion = "regular" | "before-upgrade" | "before-restore";

const NAME = /^(regular|before-upgrade|before-restore)-([\d-]{10}T\d\d)-(\d\d)-([\d.]+Z)\.gz/;

/** An instant as part of a file's name, where Windows allows no colon. */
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

/** Newest first. Files of any other name are the owner's, and are never touched. */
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

/** One dated in the future, by a clock that was wrong, must not put off the next. */
export async function lastRegular(folder: string, now: Date) {
  const last = (await listShelf(folder, "regular")).find(({ at }) => at <= now);
  return last ? { at: last.at, bytes: (await stat(last.file)).size } : null;
}

/** Keeps the newest `keep` up to `now`. */
export async function rotate(folder: string, occasion: Occasion, keep: number, now: Date) {
  const past = (await listShelf(folder, occasion)).filter(({ at }) => at <= now);
  for (const { file } of past.slice(keep)) await rm(file, { force: true });
}
