import type { Locale } from "@/module-kit/shared";
import { liveCatalog, translatorFor, type Context, type ModuleConcern } from "@/module-kit/site";
import { missingPacks } from "../config/packs";
import { skyblockSettings } from "../settings";
import { concernsOfWallets } from "../wallet/concerns";
import { countTroubles } from "./overview";
import { listSkyServers } from "./servers";

const href = "/admin/skyblock";

/** The core already says so when the host has gone silent. */
export async function concernsOfSky(context: Context, locale: Locale): Promise<ModuleConcern[]> {
  const t = translatorFor(locale);
  const [[host], troubles] = await Promise.all([
    listSkyServers(context),
    countTroubles(context.db),
  ]);
  if (!host?.isHost) return [{ tone: "waiting", text: t("skyblock.admin.concerns.noHost"), href }];

  const { id: serverId, name, standing } = host;
  const found: ModuleConcern[] = [];
  if (standing !== "ready") {
    const text = t("skyblock.admin.concerns.notReady", { name, standing });
    found.push({ tone: standing === "needs_restart" ? "warning" : "bad", text, href, serverId });
  }
  if (host.predatesSeasons) {
    const text = t("skyblock.seasons.oldBridge", { name });
    found.push({ tone: "warning", text, href, serverId });
  }
  for (const trouble of ["unreadable", "unbuilt"] as const) {
    const count = troubles[trouble];
    const text = t(`skyblock.admin.concerns.${trouble}`, { count });
    if (count > 0) found.push({ tone: "warning", text, href, serverId });
  }
  const packs = missingPacks(
    await liveCatalog(context.db, context.now()),
    await skyblockSettings(context.db),
  );
  if (packs.length > 0) {
    const values = { count: packs.length, packs: packs.join(", ") };
    const text = t("skyblock.admin.concerns.missingPacks", values);
    found.push({ tone: "warning", text, href: "/admin/config?section=skyblock" });
  }
  return [...found, ...(await concernsOfWallets(context, locale))];
}
