import { causeOf } from "@/lib/admin/backups/causes";
import { isDemo, isUsed } from "@/lib/admin/backups/occupancy";
import { placeOnShelf } from "@/lib/admin/backups/shelf";
import { takeBackup, type Program } from "@/lib/admin/backups/take-backup";
import { waitingDeliveries } from "@/lib/core/deliveries/after-restore";
import { OperatorError } from "@/lib/platform/base/operator-error";
import type { Steps } from "@/lib/platform/base/progress";
import type { Db } from "@/lib/platform/db/database";
import { countApplied } from "@/lib/platform/db/migrate";

/** What is known of the site that a restore replaces. */
export interface Replaced {
  /** The path of the backup or folder in which the replaced site is kept. */
  keptAt: string;
  stillWaiting: string[];
}

/** A deliberate refusal to replace the database, as opposed to a failure to read it. */
export class Declined extends OperatorError {}

/**
 * Backs up the site that a restore is about to replace, or throws `Declined` if it must not be
 * replaced. Returns null if the database holds nothing to lose.
 */
export async function setAside(
  db: Db,
  program: Program,
  { replace, folder, steps }: { replace: boolean; folder: string; steps?: Steps | undefined },
): Promise<Replaced | null> {
  if ((await countApplied(db, program.migrations)) === 0) return null;
  if (await isDemo(db))
    throw new Declined("This database belongs to the demo: restore into another one.");
  if (!(await isUsed(db))) return null;
  if (!replace) {
    throw new Declined(
      "This database already holds a site. Add --replace to put the backup in its place: " +
        `the present site is then backed up in ${folder} first.`,
    );
  }
  const stillWaiting = await waitingDeliveries(db);
  try {
    const keptAt = await placeOnShelf(folder, "before-restore", new Date());
    await takeBackup(db, program, keptAt, { onProgress: steps?.("Backing up the present site") });
    return { keptAt, stillWaiting };
  } catch (error) {
    throw new OperatorError(
      `The present site cannot be backed up in ${folder}: ${causeOf(error)}.`,
    );
  }
}
