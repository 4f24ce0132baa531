import { sql } from "drizzle-orm";
import { configReport } from "@/lib/contracts/protocol/config-sync";
import { requireServer } from "@/lib/core/deliveries/claim";
import type { Actor } from "@/lib/platform/base/actor";
import { parseInput } from "@/lib/platform/base/parse-input";
import type { Context } from "@/lib/platform/db/context";
import { signal } from "@/lib/platform/db/live";
import { findTargets } from "./releases";
import { marksOf } from "./rules";
import { hideInEdits, keepSecrets } from "./secrets";
import { serverConfigs } from "./tables";

export async function recordReport({ db, now }: Context, actor: Actor, input: unknown) {
  requireServer(actor);
  const serverId = actor.id;
  const { edits: given, ...said } = parseInput(configReport, input);
  const { edits, secrets } = hideInEdits(given);
  const row = { report: { ...said, edits: marksOf(edits) }, edits, reportedAt: now() };
  await db.transaction(async (tx) => {
    const { round, overwrite } = serverConfigs;
    const [target] = await findTargets(tx, serverId);
    const isDone =
      said.revision === target?.revision && ["applied", "edited"].includes(said.outcome);
    // Clears the permission to overwrite hand edits once it has been used. If `round` has changed
    // since `findTargets`, an admin may just have given a new permission, so that one is kept.
    const spent = sql`case when ${round} = ${target?.round ?? 0} then '[]'::json else ${overwrite} end`;
    await tx
      .insert(serverConfigs)
      .values({ serverId, ...row })
      .onConflictDoUpdate({
        target: serverConfigs.serverId,
        set: isDone ? { ...row, overwrite: spent } : row,
      });
    await keepSecrets(tx, serverId, secrets);
    await signal(tx, { servers: true });
  });
  return {};
}
