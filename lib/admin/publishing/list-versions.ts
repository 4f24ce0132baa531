import { desc, lt } from "drizzle-orm";
import { configVersions } from "@/lib/content/config/tables";
import { actorName } from "@/lib/core/auth/actor-names";
import { toPage } from "@/lib/platform/base/lists";
import type { Db } from "@/lib/platform/db/database";

const PAGE_SIZE = 20;

const summary = {
  version: configVersions.id,
  /** Null if no account published the version, as from the command line. */
  author: actorName(configVersions.author),
  note: configVersions.note,
  createdAt: configVersions.createdAt,
};

/**
 * A page of versions, newest first. With `before`, it lists only the versions older than that one.
 */
export async function listVersions(db: Db, before?: number) {
  const rows = await db
    .select(summary)
    .from(configVersions)
    .where(before === undefined ? undefined : lt(configVersions.id, before))
    .orderBy(desc(configVersions.id))
    .limit(PAGE_SIZE + 1);
  const listed = rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() }));
  return toPage(listed, PAGE_SIZE, ({ version }) => version);
}

export type VersionPage = Awaited<ReturnType<typeof listVersions>>;
