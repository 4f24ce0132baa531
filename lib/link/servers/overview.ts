import { asc, eq, isNull } from "drizzle-orm";
import { gameServers } from "@/lib/core/auth/tables";
import type { Db } from "@/lib/platform/db/database";
import { liveVersion } from "./releases";
import { standingOf } from "./rules";
import { serverConfigs, serverContacts, serverPushes } from "./tables";

export async function listServers(db: Db) {
  const { id, name, fromEnvironment, revokedAt } = gameServers;
  const { report, reportedAt, overwrite, round } = serverConfigs;
  const rows = await db
    .select({
      id,
      name,
      fromEnvironment,
      revokedAt,
      contact: serverContacts,
      config: { report, reportedAt, overwrite, round },
      push: serverPushes,
    })
    .from(gameServers)
    .leftJoin(serverContacts, eq(serverContacts.serverId, id))
    .leftJoin(serverConfigs, eq(serverConfigs.serverId, id))
    .leftJoin(serverPushes, eq(serverPushes.serverId, id))
    .where(isNull(gameServers.removedAt))
    .orderBy(asc(id));
  const live = await liveVersion(db);
  const servers = rows.map((row) => ({ ...row, standing: standingOf(live, row.config) }));
  return { version: live.id, servers };
}

export type ServerRow = Awaited<ReturnType<typeof listServers>>["servers"][number];

/**
 * Counts the servers that have applied the live version, and those that are blocked. Only servers
 * that sync the config count: a plugin that merely calls the API never reports on it.
 */
export async function pushSummary(db: Db) {
  const { version, servers } = await listServers(db);
  const standings = servers
    .filter(
      ({ revokedAt, config, contact }) =>
        !revokedAt && config && contact?.status.fileAccess !== "none",
    )
    .map(({ standing }) => standing);
  const count = (...kinds: typeof standings) => standings.filter((s) => kinds.includes(s)).length;
  return {
    version,
    total: standings.length,
    applied: count("applied"),
    blocked: count("edited", "refused", "failed"),
  };
}

export type PushSummary = Awaited<ReturnType<typeof pushSummary>>;
