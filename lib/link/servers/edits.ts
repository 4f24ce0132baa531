import { and, eq, isNull, sql } from "drizzle-orm";
import type { ConfigReport, HandEdit } from "@/lib/contracts/protocol/config-sync";
import { gameServers } from "@/lib/core/auth/tables";
import type { Actor } from "@/lib/platform/base/actor";
import { Refusal } from "@/lib/platform/base/refusal";
import { sha256 } from "@/lib/platform/base/tokens";
import type { Context } from "@/lib/platform/db/context";
import type { Db } from "@/lib/platform/db/database";
import { signal } from "@/lib/platform/db/live";
import { logChange } from "./log";
import { changeServer } from "./manage";
import { covers, marksOf } from "./rules";
import { serverConfigs } from "./tables";

export interface OpenEdits {
  server: string;
  /**
   * The version that was edited by hand. Null for files that the bridge found at its first start.
   */
  base: number | null;
  edits: HandEdit[];
  /** Set if the files are the plugin's own config, which the bridge found at its first start. */
  plugin?: ConfigReport["plugin"];
  /**
   * A hash of the edits. The admin's choice sends it back, and is refused if the edits have changed
   * since the admin saw them.
   */
  seen: string;
}

export async function findOpenEdits(db: Db, serverId: number): Promise<OpenEdits | null> {
  const [row] = await db
    .select({ server: gameServers.name, config: serverConfigs })
    .from(serverConfigs)
    .innerJoin(gameServers, eq(gameServers.id, serverConfigs.serverId))
    .where(and(eq(gameServers.id, serverId), isNull(gameServers.removedAt)));
  if (!row || covers(row.config.overwrite, row.config.edits)) return null;
  const { edits, report } = row.config;
  const seen = sha256(JSON.stringify([report.version, edits]));
  const plugin = report.version === null ? report.plugin : undefined;
  return { server: row.server, base: report.version, edits, plugin, seen };
}

const nextRound = { round: sql`${serverConfigs.round} + 1` };

/**
 * Allows the server to overwrite its hand-edited files. To adopt the edits and not discard them,
 * pass `keep`, which runs first.
 */
export const resolveEdits = (
  context: Context,
  actor: Actor,
  { id, seen }: { id: number; seen: string },
  keep?: (open: OpenEdits) => Promise<unknown>,
) =>
  changeServer(context, actor, id, async (tx) => {
    const open = await findOpenEdits(tx, id);
    if (open?.seen !== seen)
      throw new Refusal("edits_changed", "The files on the server changed in the meantime.");
    if (open.plugin && !keep)
      throw new Refusal("plugin_files_kept", "A plugin's own files are never overwritten.");
    await keep?.(open);
    await tx
      .update(serverConfigs)
      .set({ ...nextRound, overwrite: marksOf(open.edits) })
      .where(eq(serverConfigs.serverId, id));
    const names = open.edits.map(({ name }) => name.replace(/\p{Cc}/gu, "")).join(", ");
    await logChange(context, actor, id, keep ? "edits_adopted" : "edits_overwritten", names);
  });

/** Makes the server try the live version again. It does not retry a refused version by itself. */
export const retryConfig = (context: Context, actor: Actor, id: number) =>
  changeServer(context, actor, id, async (tx) => {
    await tx.update(serverConfigs).set(nextRound).where(eq(serverConfigs.serverId, id));
    await signal(tx, { servers: true });
  });
