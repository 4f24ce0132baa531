import { eq } from "drizzle-orm";
import { gameServers, type Db } from "@/module-kit/site";
import type { Readiness } from "../protocol";
import { skyServers, skyWorld } from "../tables";

/** Only the host installs the data pack, so until then a server can do no better than the second. */
export const CAN_HOST: readonly Readiness[] = ["ready", "needs_restart"];

/** The server that runs SkyBlock. Its `status` is null until its bridge has reported. */
export async function findHost(db: Db) {
  const [host] = await db
    .select({
      id: gameServers.id,
      name: gameServers.name,
      revokedAt: gameServers.revokedAt,
      status: skyServers,
    })
    .from(skyWorld)
    .innerJoin(gameServers, eq(gameServers.id, skyWorld.hostId))
    .leftJoin(skyServers, eq(skyServers.serverId, gameServers.id));
  return host;
}

/** True if the host last said that it was ready, and still has a key. It may have gone silent since. */
export async function isAvailable(db: Db): Promise<boolean> {
  const host = await findHost(db);
  return host?.status?.readiness === "ready" && !host.revokedAt;
}
