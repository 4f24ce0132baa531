import type { NamedIsland } from "@/lib/modules/skyblock/islands/queries";
import { MINUTE_MS } from "@/module-kit/shared";
import { skyContext } from "../context";

/** A sentence on how old an island's picture and points are. */
export async function scanAge(
  island: Pick<NamedIsland, "savedAt" | "scanTrouble">,
): Promise<string> {
  const { now, t, format, savedAt: ofWorld } = await skyContext();
  if (!island.savedAt) return t("skyblock.pages.scan.never");
  // The server reports only the islands that have changed, so the others are as fresh as the world.
  const isUnchanged = ofWorld && ofWorld > island.savedAt && !island.scanTrouble;
  const savedAt = isUnchanged ? ofWorld : island.savedAt;
  if (now.getTime() - savedAt.getTime() < MINUTE_MS) return t("skyblock.pages.scan.justNow");
  return t("skyblock.pages.scan.age", { ago: format.relativeTime(savedAt, now) });
}
