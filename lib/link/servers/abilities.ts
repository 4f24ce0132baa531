import type { ServerAbilities } from "@/lib/content/config/idle-fields";
import type { ServerStatus } from "@/lib/contracts/protocol/server-status";
import type { Db } from "@/lib/platform/db/database";
import { siteMode } from "@/lib/platform/db/site-mode";
import { listServers } from "./overview";

/** Only the bridge says how it reaches the server's files. Anything else may be a plugin. */
const isBridge = ({ fileAccess }: ServerStatus) => fileAccess !== undefined;

const hasDataPack = ({ dataPack }: ServerStatus) =>
  dataPack?.code === "loaded" || dataPack?.code === "outdated";

/** What the servers last reported that they can do, or null if none has been in contact. */
export async function serverAbilities(db: Db): Promise<ServerAbilities | null> {
  const servers = (await listServers(db)).servers.filter(({ revokedAt }) => !revokedAt);
  const statuses = servers.flatMap(({ contact }) => contact?.status ?? []);
  if (statuses.length === 0) return null;
  return {
    plugin:
      !statuses.every(isBridge) ||
      servers.some(({ config }) => config?.report.plugin) ||
      (await siteMode(db)) === "mirror",
    dataPack: statuses.some(hasDataPack),
    dataPackOnPaper: statuses.some((status) => hasDataPack(status) && status.flavour === "paper"),
    economy: statuses.some(({ economy }) => economy),
  };
}
