import type { Db } from "@/lib/platform/db/database";
import type { Locale } from "@/lib/platform/i18n/locales";
import { installedModules } from "./switches";

/** What the modules say of a player's waiting deliveries, by id. */
export async function explainWaits(db: Db, player: string, locale: Locale) {
  const explained = new Map<string, string>();
  for (const one of installedModules(db))
    for (const [id, why] of (await one.explainWaits?.(db, player, locale)) ?? [])
      explained.set(id, why);
  return explained;
}
