import { isInContact, listServers, liveModuleFile, type Context } from "@/module-kit/site";
import { countItems } from "./items";
import type { RuleReading, SyncReport } from "./protocol";
import { FILE_NAME } from "./settings";
import { revisionOf } from "./sync";
import { durabilityServers } from "./tables";

export const VERDICTS = ["differs", "unknown", "confirmed"] as const;
export type Verdict = (typeof VERDICTS)[number];

export const verdictOf = ({ wanted, found }: RuleReading): Verdict =>
  found === null ? "unknown" : found === wanted ? "confirmed" : "differs";

export type Standing =
  | Verdict
  | ("silent" | "old_bridge" | "behind" | "edited" | "failed")
  | Exclude<SyncReport["game"], "read">;

function standingOf({ file, game, rules }: SyncReport): Standing {
  if (file === "edited" || file === "failed") return file;
  if (game !== "read") return game;
  return (
    VERDICTS.find((verdict) => rules.some((rule) => verdictOf(rule) === verdict)) ?? "confirmed"
  );
}

/** Lists the game servers, with how far each has got in applying the live durability file. */
export async function listDurabilityServers({ db, now }: Pick<Context, "db" | "now">) {
  const [{ servers }, rows, counts, text] = await Promise.all([
    listServers(db),
    db.select().from(durabilityServers),
    countItems(db),
    liveModuleFile(db, FILE_NAME),
  ]);
  return servers
    .filter(({ revokedAt }) => !revokedAt)
    .map(({ id, name, contact }) => {
      const row = rows.find(({ serverId }) => serverId === id);
      const report = row?.report;
      const edit = report?.edit?.digest === row?.overwrite ? undefined : report?.edit;
      const isOld = contact?.status.fileAccess && !contact.status.modules?.includes("durability");
      const isCurrent = report?.revision === revisionOf(text, row?.serial);
      let standing: Standing = isOld ? "old_bridge" : "silent";
      if (report && !isOld)
        standing = isCurrent || (edit && report.file === "edited") ? standingOf(report) : "behind";
      const items = counts.find(({ serverId }) => serverId === id);
      return {
        ...{ id, name, standing, report, edit, reportedAt: row?.reportedAt },
        isInContact: isInContact(contact?.seenAt, now()),
        itemCount: items?.count ?? 0,
        itemsChangedAtMs: items?.lastAt?.getTime() ?? 0,
      };
    });
}

export type DurabilityServer = Awaited<ReturnType<typeof listDurabilityServers>>[number];

/** The summary is kept small, because the editor fetches it whenever a server changes. */
export const summarise = (servers: DurabilityServer[]) => ({
  servers: servers.map(({ id, name, standing, edit }) => ({ id, name, standing, hasEdit: !!edit })),
  /** Changes whenever the list of items does, which tells the editor to fetch that list again. */
  stamp: servers
    .map(({ itemCount, itemsChangedAtMs }) => `${itemCount}-${itemsChangedAtMs}`)
    .join("."),
});

export type Summary = ReturnType<typeof summarise>;
