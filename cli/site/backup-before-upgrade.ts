import { causeOf } from "@/lib/admin/backups/causes";
import { isUsed } from "@/lib/admin/backups/occupancy";
import { placeOnShelf, rotate } from "@/lib/admin/backups/shelf";
import { takeBackup, type Program } from "@/lib/admin/backups/take-backup";
import { OperatorError } from "@/lib/platform/base/operator-error";
import type { Db } from "@/lib/platform/db/database";
import { countApplied } from "@/lib/platform/db/migrate";
import type { Settings } from "../settings/settings";
import { withProgress } from "./progress-line";

const KEPT = 3;

/** Backs up an embedded database that is about to be migrated. */
export async function backUpBeforeUpgrade(db: Db, program: Program, { backups }: Settings) {
  if (backups.everyMinutes === 0) return;
  const applied = await countApplied(db, program.migrations);
  if (applied === 0 || applied === program.migrations.length || !(await isUsed(db))) return;
  const now = new Date();
  try {
    const file = await placeOnShelf(backups.folder, "before-upgrade", now);
    // Not on standard output, where a command prints its result.
    console.error(`Backing up the database to ${file} before upgrading it…`);
    await withProgress((steps) =>
      takeBackup(db, program, file, { running: true, now, onProgress: steps("Backing up") }),
    );
    await rotate(backups.folder, "before-upgrade", KEPT, now);
  } catch (error) {
    throw new OperatorError(
      `The database was not upgraded, since it cannot be backed up in ${backups.folder}: ${causeOf(error)}. ` +
        "Mend that, or set CLASSEUR_BACKUP_MINUTES=0 to go without.",
    );
  }
}
