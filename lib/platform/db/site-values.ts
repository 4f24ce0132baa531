import { eq } from "drizzle-orm";
import type { Db } from "./database";
import { siteValues } from "./tables";

type SiteValueName =
  "session_secret" | "art_secret" | "sealing_secret" | "purpose" | "mode" | `module:${string}`;

export async function readSiteValue(db: Db, name: SiteValueName): Promise<string | undefined> {
  const [row] = await db.select().from(siteValues).where(eq(siteValues.name, name));
  return row?.value;
}

/** Stores `value` unless one is there already, and returns whichever is kept. */
export async function keepFirstValue(db: Db, name: SiteValueName, value: string): Promise<string> {
  await db.insert(siteValues).values({ name, value }).onConflictDoNothing();
  return (await readSiteValue(db, name)) ?? value;
}
