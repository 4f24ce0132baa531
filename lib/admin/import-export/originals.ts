import { desc, eq, notInArray } from "drizzle-orm";
import { sha256 } from "@/lib/platform/base/tokens";
import type { Context } from "@/lib/platform/db/context";
import type { Db } from "@/lib/platform/db/database";
import { importedFiles } from "./tables";

const KEPT = 60;

/**
 * Keeps the bytes of an imported file that is not plain UTF-8. A draft holds only text, so an
 * export would otherwise lose the file's encoding and byte order mark.
 */
export async function rememberOriginal({ db, now }: Context, text: string, original: Buffer) {
  const digest = sha256(text);
  await db.delete(importedFiles).where(eq(importedFiles.digest, digest));
  if (original.equals(Buffer.from(text))) return;
  await db
    .insert(importedFiles)
    .values({ digest, original, importedAt: now() })
    .onConflictDoNothing();
  const newest = db
    .select({ digest: importedFiles.digest })
    .from(importedFiles)
    .orderBy(desc(importedFiles.importedAt))
    .limit(KEPT);
  await db.delete(importedFiles).where(notInArray(importedFiles.digest, newest));
}

/** The original bytes if exactly this text was imported. Otherwise UTF-8, which Bukkit reads. */
export async function bytesOfText(db: Db, text: string): Promise<Buffer> {
  const [row] = await db
    .select()
    .from(importedFiles)
    .where(eq(importedFiles.digest, sha256(text)));
  return row?.original ?? Buffer.from(text);
}
