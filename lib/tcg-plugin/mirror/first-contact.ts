import { eq, isNull, ne } from "drizzle-orm";
import { adoptEdits } from "@/lib/admin/publishing/adopt-edits";
import { gameServers } from "@/lib/core/auth/tables";
import { requireServer } from "@/lib/core/deliveries/claim";
import { operations } from "@/lib/core/ledger/tables";
import { findOpenEdits } from "@/lib/link/servers/edits";
import { liveVersion } from "@/lib/link/servers/releases";
import { recordReport } from "@/lib/link/servers/reports";
import { covers } from "@/lib/link/servers/rules";
import { serverConfigs } from "@/lib/link/servers/tables";
import { OPERATOR, type Actor } from "@/lib/platform/base/actor";
import { isRefusal } from "@/lib/platform/base/refusal";
import type { Context } from "@/lib/platform/db/context";
import type { Db } from "@/lib/platform/db/database";
import { siteValues } from "@/lib/platform/db/tables";
import { writeMode } from "./mode";

/** The servers whose bridge has found the plugin. */
export async function listPluginServers(db: Db) {
  const { report, overwrite } = serverConfigs;
  const rows = await db
    .select({ id: gameServers.id, name: gameServers.name, report, overwrite })
    .from(serverConfigs)
    .innerJoin(gameServers, eq(gameServers.id, serverConfigs.serverId))
    .where(isNull(gameServers.revokedAt))
    .orderBy(gameServers.id);
  return rows.flatMap(({ id, name, report: { plugin, edits, version }, overwrite }) =>
    plugin
      ? [{ id, name, ...plugin, isWaiting: version === null && !covers(overwrite, edits) }]
      : [],
  );
}

export type PluginServer = Awaited<ReturnType<typeof listPluginServers>>[number];

/** Whether the site's own ledger has any operation in it. */
export const hasPlayed = async (db: Db): Promise<boolean> =>
  (await db.select({ id: operations.id }).from(operations).limit(1)).length > 0;

/**
 * Puts an unused site into mirror mode, unless a mode was already set. The plugin then stays in
 * charge until an admin chooses, so that no drop or reward is given twice.
 */
async function standBack(db: Db): Promise<void> {
  await db.transaction(async (tx) => {
    if (await hasPlayed(tx)) return;
    const first = { name: "mode", value: "mirror" };
    const set = await tx.insert(siteValues).values(first).onConflictDoNothing().returning();
    if (set.length > 0) await writeMode(tx, "mirror");
  });
}

/**
 * Adopts the plugin's config without asking an admin, but only when nothing can be lost: the site
 * is on its first version, nobody has played, and no other server syncs the config.
 */
async function adoptIfUntouched(context: Context, id: number): Promise<void> {
  const { db } = context;
  const open = await findOpenEdits(db, id);
  if (!open?.plugin || (await liveVersion(db)).id !== 1) return;
  if ((await db.$count(serverConfigs, ne(serverConfigs.serverId, id))) > 0) return;
  if (await hasPlayed(db)) return;
  const noteFor = (server: string) => `${server}: ${open.plugin?.folder}`;
  // Files with errors stay as they are, and the admin's page lists the errors.
  await adoptEdits(context, OPERATOR, { id, seen: open.seen, version: 1, noteFor }).catch(
    (error: unknown) => {
      if (!isRefusal(error)) throw error;
    },
  );
}

/** Records a server's report on its config, and acts on a plugin that it has found. */
export async function takeReport(context: Context, actor: Actor, input: unknown) {
  requireServer(actor);
  await recordReport(context, actor, input);
  if ((await listPluginServers(context.db)).some(({ id }) => id === actor.id)) {
    await standBack(context.db);
    await adoptIfUntouched(context, actor.id);
  }
  return {};
}
