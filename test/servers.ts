import { digestOf } from "@/lib/contracts/protocol/push-signature";
import { findServer } from "@/lib/core/auth/server-keys";
import { addServer } from "@/lib/link/servers/manage";
import { listServers } from "@/lib/link/servers/overview";
import { pullConfig } from "@/lib/link/servers/pull";
import { recordReport } from "@/lib/link/servers/reports";
import { OPERATOR } from "@/lib/platform/base/actor";
import { sealWith } from "@/lib/platform/base/sealing";
import { liveHubOf } from "./world";

/** Replaces the key that seals stored secrets, as happens after a restore on another machine. */
export function loseSealingKey() {
  const secret = crypto.randomUUID();
  sealWith({ current: () => secret, known: () => [secret] });
}

export function handEdit(name, text) {
  const bytes = Buffer.from(text);
  return { name, digest: digestOf(bytes), content: bytes.toString("base64") };
}

/**
 * Adds a game server. `pull` and `report` are the two calls that its bridge makes to sync config.
 */
export async function linkServer(world, name = "Survival") {
  const { id, key } = await addServer(world, OPERATOR, name);
  const actor = await findServer(world.db, key);
  const site = { db: world.db, live: await liveHubOf(world.db) };
  const pull = async (query = {}, hungUp) => (await pullConfig(site, actor, query, hungUp)).release;
  const row = async () => (await listServers(world.db)).servers.find((one) => one.id === id);
  return {
    id,
    key,
    pull,
    row,
    standing: async () => (await row()).standing,
    /** Reports on the current revision, unless `said` names another. */
    async report(outcome, said = {}) {
      const { revision, version } = await pull();
      await recordReport(world, actor, { revision, version, outcome, ...said });
    },
  };
}
