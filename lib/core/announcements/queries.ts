import { and, lt, not, sql, type SQL } from "drizzle-orm";
import { addMs, DAY_MS } from "@/lib/platform/base/time";
import type { Context } from "@/lib/platform/db/context";
import { timeParam } from "@/lib/platform/db/raw";
import { announcements } from "./tables";
import type { Channel } from "./wording";

const KEPT_MS = 90 * DAY_MS;

export type Announcement = typeof announcements.$inferSelect;

export const goesTo = (channel: Channel): SQL =>
  sql`announcements.channels @> ${sql.raw(`'["${channel}"]'`)}`;

export const isBannerAt = (now: Date): SQL =>
  sql`(${goesTo("banner")} and coalesce(banner_until > ${timeParam(now)}, true))`;

export async function pruneAnnouncements({ db, now }: Context): Promise<void> {
  const isOld = lt(announcements.createdAt, addMs(now(), -KEPT_MS));
  await db.delete(announcements).where(and(isOld, not(isBannerAt(now()))));
}
