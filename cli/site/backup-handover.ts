import { randomUUID } from "node:crypto";
import { mkdir } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import { causeOf } from "@/lib/admin/backups/causes";
import { takeBackup } from "@/lib/admin/backups/take-backup";
import { OperatorError } from "@/lib/platform/base/operator-error";
import type { Db } from "@/lib/platform/db/database";
import { thisProgram } from "./this-program";

// A running site writes the backup into its data folder, and `classeur backup` copies it from
// there. The site does not write to the target itself, because it may not be able to see that
// folder. A slow target disk would also keep its database busy.

export const handoverFolder = (dataFolder: string): string => path.join(dataFolder, "outgoing");

export const handedOver = z.object({ name: z.uuid(), rows: z.number(), bytes: z.number() });

export async function handOverBackup(db: Db, dataFolder: string) {
  const [folder, name] = [handoverFolder(dataFolder), randomUUID()];
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const size = await takeBackup(db, thisProgram(), path.join(folder, name), { running: true });
    return { name, ...size } satisfies z.output<typeof handedOver>;
  } catch (error) {
    throw new OperatorError(`The site cannot write a backup in ${folder}: ${causeOf(error)}.`);
  }
}
