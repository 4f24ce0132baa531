import { rm } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { causeOf } from "@/lib/admin/backups/causes";
import { loadBackup, requireRestorable } from "@/lib/admin/backups/load-backup";
import { isOpenElsewhere } from "@/lib/admin/backups/occupancy";
import { checkBackupFile } from "@/lib/admin/backups/read-file";
import { stampOf } from "@/lib/admin/backups/shelf";
import type { Program } from "@/lib/admin/backups/take-backup";
import { doubtOpenDeliveries, waitingDeliveries } from "@/lib/core/deliveries/after-restore";
import { claimFolder } from "@/lib/platform/base/folder-lock";
import { OperatorError } from "@/lib/platform/base/operator-error";
import type { Steps } from "@/lib/platform/base/progress";
import type { Db } from "@/lib/platform/db/database";
import { replaceEmbedded } from "@/lib/platform/db/embedded";
import { hasEmbedded } from "@/lib/platform/db/embedded-folder";
import { liftTimeLimits, lockSetup } from "@/lib/platform/db/migrate";
import { withCleanUp, type CleanUp } from "../clean-up";
import { embeddedFolder, type Settings } from "../settings/settings";
import { connect } from "../site/open-site";
import { thisProgram } from "../site/this-program";
import { Declined, setAside, type Replaced } from "./replaced-folder";

export interface RestoreOptions {
  replace?: boolean;
  resumeDeliveries?: boolean;
  holdDeliveries?: boolean;
  dryRun?: boolean;
}

interface Restore {
  settings: Settings;
  program: Program;
  replace: boolean;
  steps: Steps | undefined;
  load: (db: Db, replaced: Replaced | null) => Promise<void>;
}

const siteIsRunning = () =>
  new OperatorError(
    "The site is running, or another command is using its database: stop it first.",
  );

/**
 * Holds the set-up lock, so an instance that starts meanwhile waits and finds the restored site.
 */
async function intoPostgres(
  { settings, program, replace, steps, load }: Restore,
  cleanUp: CleanUp,
) {
  const { db } = await connect(settings, cleanUp);
  return db.transaction(async (tx) => {
    await liftTimeLimits(tx);
    await lockSetup(tx);
    // PostgreSQL takes a moment to notice that a site has stopped.
    for (let waits = 0; await isOpenElsewhere(tx); waits++) {
      if (waits === 10) throw siteIsRunning();
      await sleep(100);
    }
    const replaced = await setAside(db, program, {
      replace,
      folder: settings.backups.folder,
      steps,
    });
    await load(db, replaced);
    return replaced;
  });
}

/** Restores into a new cluster, so that nothing is left of the old one, which may be damaged. */
async function intoEmbedded(
  { settings, program, replace, steps, load }: Restore,
  cleanUp: CleanUp,
) {
  const claim = await claimFolder(settings.dataFolder);
  cleanUp(() => claim.release());
  if ("holder" in claim) throw siteIsRunning();
  const folder = embeddedFolder(settings);
  const aside = `${folder}.replaced-${stampOf(new Date())}`;
  let replaced: Replaced | null = null;
  try {
    replaced = await withCleanUp(async (closing) => {
      if (!hasEmbedded(folder)) return null;
      const { db } = await connect(settings, closing);
      return setAside(db, program, { replace, folder: settings.backups.folder, steps });
    });
  } catch (error) {
    if (error instanceof Declined) throw error;
    if (!replace) {
      throw new OperatorError(
        `The database in ${folder} cannot be read (${causeOf(error)}). ` +
          "Add --replace to put the backup in its place: that folder is then kept beside it.",
      );
    }
    replaced = { keptAt: aside, stillWaiting: [] };
  }
  await replaceEmbedded(folder, aside, ({ db }) => load(db, replaced));
  if (replaced?.keptAt !== aside) await rm(aside, { recursive: true, force: true });
  return replaced;
}

/**
 * Returns the message for the operator. The whole file is checked before the database is opened.
 */
export async function restore(
  settings: Settings,
  file: string,
  options: RestoreOptions = {},
  steps?: Steps,
) {
  const program = thisProgram();
  const { header, rows } = await checkBackupFile(file, steps?.("Checking the file"));
  requireRestorable(file, header, program);
  const content = `${rows.toLocaleString("en")} rows, as of ${header.createdAt.slice(0, 19).replace("T", " ")} UTC`;
  if (options.dryRun) return `${file} is whole: ${content}. Nothing was changed.`;

  let doubted = 0;
  let resumedOnTrust = 0;
  const load: Restore["load"] = (db, replaced) =>
    db.transaction(async (tx) => {
      await loadBackup(db, program, file, steps);
      if (options.resumeDeliveries) return;
      if (options.holdDeliveries) doubted = await doubtOpenDeliveries(tx, new Date(), []);
      else if (header.running || replaced)
        doubted = await doubtOpenDeliveries(tx, new Date(), replaced?.stillWaiting ?? []);
      else resumedOnTrust = (await waitingDeliveries(tx)).length;
    });
  const into = settings.databaseUrl ? intoPostgres : intoEmbedded;
  const replaced = await withCleanUp((cleanUp) =>
    into({ settings, program, replace: options.replace ?? false, steps, load }, cleanUp),
  ).catch((error: unknown) => {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(`${file} was not restored: ${causeOf(error)}.`);
  });
  return [
    `Restored ${content}.`,
    replaced && `The site that it replaced is kept at ${replaced.keptAt}`,
    doubted > 0 &&
      `Deliveries that were open then, and may have been made since, wait for staff at /staff/deliveries: ${doubted}.`,
    resumedOnTrust > 0 &&
      `Deliveries left in the queue, as for a move: ${resumedOnTrust}. If the site ran after this backup, ` +
        "they may be made twice: before starting it, restore again with --replace --hold-deliveries.",
  ]
    .filter(Boolean)
    .join("\n");
}
