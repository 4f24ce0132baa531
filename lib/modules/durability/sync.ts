import { eq, sql } from "drizzle-orm";
import { parseInput } from "@/module-kit/shared";
import {
  liveModuleFile,
  refreshServerPages,
  requireServer,
  sha256,
  type Actor,
  type Context,
} from "@/module-kit/site";
import { DURABILITY_ROUTES, syncReport, type Wanted } from "./protocol";
import { FILE_NAME } from "./settings";
import { durabilityServers as servers } from "./tables";

/**
 * The revision depends on the file's text and not on the config version, so publishing a change to
 * the cards gives the bridge nothing to do here.
 */
export const revisionOf = (text: string | undefined, serial = 0): string =>
  `${text === undefined ? "none" : sha256(text).slice(0, 24)}.${serial}`;

export async function findWanted(
  { db }: Context,
  actor: Actor,
  input: unknown,
): Promise<{ wanted: Wanted | null }> {
  requireServer(actor);
  const { known } = parseInput(DURABILITY_ROUTES.getDurability.query, input);
  const [row] = await db
    .select({ serial: servers.serial, round: servers.round, overwrite: servers.overwrite })
    .from(servers)
    .where(eq(servers.serverId, actor.id));
  const text = await liveModuleFile(db, FILE_NAME);
  const revision = revisionOf(text, row?.serial);
  if (revision === known) return { wanted: null };
  return {
    wanted: {
      revision,
      text: text ?? null,
      round: row?.round ?? 0,
      overwrite: row?.overwrite ?? null,
    },
  };
}

export async function recordSync({ db, now }: Context, actor: Actor, input: unknown) {
  requireServer(actor);
  const report = parseInput(syncReport, input);
  const row = { report, reportedAt: now() };
  // Permission to overwrite applies to one edit. Clear it once the server stops reporting that
  // edit.
  const overwrite = sql`case when ${servers.overwrite} = ${report.edit?.digest ?? ""} then ${servers.overwrite} end`;
  await db.transaction(async (tx) => {
    await tx
      .insert(servers)
      .values({ serverId: actor.id, ...row })
      .onConflictDoUpdate({
        target: servers.serverId,
        set: report.file === "failed" ? row : { ...row, overwrite },
      });
    await refreshServerPages(tx);
  });
  return {};
}
