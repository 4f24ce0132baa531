import { Refusal } from "@/lib/platform/base/refusal";
import type { Db } from "@/lib/platform/db/database";
import { withoutPassword } from "./source";
import { pluginLink } from "./tables";

/** The link includes the sealed password, so use this only inside lib/tcg-plugin/mirror. */
export async function requireLink(db: Db) {
  const [link] = await db.select().from(pluginLink);
  if (!link) throw new Refusal("mapping_missing", "Connect the plugin's database first.");
  return link;
}

/** The mirror's settings and its last refresh, for pages. */
export async function describeLink(db: Db) {
  const [link] = await db.select().from(pluginLink);
  return link ? { ...link, source: withoutPassword(link.source) } : null;
}

export type LinkView = NonNullable<Awaited<ReturnType<typeof describeLink>>>;

export async function lastRefresh(db: Db): Promise<Date | null> {
  const [link] = await db.select({ at: pluginLink.refreshedAt }).from(pluginLink);
  return link?.at ?? null;
}
