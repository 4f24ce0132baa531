import { sql } from "drizzle-orm";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Db } from "./database";
import { readSiteValue } from "./site-values";

/**
 * "own": the site runs the game. "mirror": a plugin runs it, and the site shows a copy. "migrated":
 * the site runs it, after taking over from a plugin.
 */
export type SiteMode = "own" | "mirror" | "migrated";

export async function siteMode(db: Db): Promise<SiteMode> {
  const mode = await readSiteValue(db, "mode");
  return mode === "mirror" || mode === "migrated" ? mode : "own";
}

/** The test for mirror mode in SQL. PostgreSQL evaluates it once per query. */
export const isMirroring = sql`exists (select from site_values where name = 'mode' and value = 'mirror')`;

export const pluginInCharge = () =>
  new Refusal(
    "mirror_mode",
    "This site mirrors a plugin, which alone moves cards and pays rewards.",
  );

export async function requireOwnGame(db: Db): Promise<void> {
  if ((await siteMode(db)) === "mirror") throw pluginInCharge();
}
