import { isInContact, listServers, type Context } from "@/module-kit/site";
import { SEASONS_ABILITY, type Readiness } from "../protocol";
import { loadSky } from "../store/sky";
import { skyServers } from "../tables";

/** What a server last said of SkyBlock, or why it has said nothing. */
export type Standing = Readiness | "old_bridge" | "unheard" | "revoked";

/** The host comes first. It is listed even if its key is revoked, since it must then be replaced. */
export async function listSkyServers({ db, now }: Context) {
  const [{ servers }, reports, { hostId }] = await Promise.all([
    listServers(db),
    db.select().from(skyServers),
    loadSky(db, now()),
  ]);
  return servers
    .filter(({ id, revokedAt }) => !revokedAt || id === hostId)
    .map(({ id, name, contact, revokedAt }) => {
      const report = reports.find(({ serverId }) => serverId === id);
      const { fileAccess, modules } = contact?.status ?? {};
      // Only a bridge reports its access to files.
      const isOld = fileAccess && !modules?.includes("skyblock");
      const said = report?.readiness ?? (fileAccess === "none" ? "no_files" : "unheard");
      const standing: Standing = revokedAt ? "revoked" : isOld ? "old_bridge" : said;
      const isAway = contact && !isInContact(contact.seenAt, now());
      return {
        ...{ id, name, standing, isHost: id === hostId },
        detail: standing === report?.readiness ? report.detail : null,
        predatesSeasons: standing === "ready" && modules?.includes(SEASONS_ABILITY) === false,
        hasWorldGuard: report?.hasWorldGuard ?? false,
        savedAt: report?.savedAt ?? null,
        awaySince: isAway ? contact.seenAt : null,
      };
    })
    .sort((a, b) => +b.isHost - +a.isHost);
}

export type SkyServer = Awaited<ReturnType<typeof listSkyServers>>[number];
