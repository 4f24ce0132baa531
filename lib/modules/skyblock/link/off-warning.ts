import { ne } from "drizzle-orm";
import type { Locale } from "@/module-kit/shared";
import { translatorFor, type Db } from "@/module-kit/site";
import { findHost } from "../store/availability";
import { islands } from "../tables";

export async function warnOfIslands(db: Db, locale: Locale): Promise<string | undefined> {
  const host = await findHost(db);
  const count = await db.$count(islands, ne(islands.status, "clearing"));
  if (!host || count === 0) return undefined;
  return translatorFor(locale)("skyblock.turningOff", { count, server: host.name });
}
