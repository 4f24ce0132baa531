import { sql } from "drizzle-orm";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Db } from "./database";
import { readSiteValue } from "./site-values";

/** Who runs the game: the site, a plugin that it mirrors, or the site after a cut-over from one. */
export type SiteMode = "own" | "mirror" | "migrated";

export async function siteMode(db: Db): Promise<SiteMode> {
  const mode = await readSiteValue(db, "mode");
  return mode === "mirror" || mode === "migrated" ? mode : "own";
}

/** For use in a query, where it is worked out once. */
export const isMirroring = sql`exists (select from site_values where name = 'mode' and value = 'mirror')`;

export const pluginInCharge = () =>
  new Refusal(
    "mirror_mode",
    "This site mirrors a plugin, which alone moves cards and pays rewards.",
  );

export async function requireOwnGame(db: Db): Promise<void> {
  if ((await siteMode(db)) === "mirror") throw pluginInCharge();
}
