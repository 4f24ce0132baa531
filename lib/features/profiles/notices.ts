import { sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import { NO_NOTICES } from "@/lib/core/auth/page-drafts";
import { unreadCount, type InboxOptions } from "@/lib/core/inbox/inbox";
import { hasUnseenRewards } from "@/lib/core/progression/earned";
import type { Db } from "@/lib/platform/db/database";
import { int8, onlyRow } from "@/lib/platform/db/raw";
import { isMirroring, siteMode } from "@/lib/platform/db/site-mode";
import { param, statement } from "@/lib/platform/db/statement";

export const noticesRow = z.object({
  isMirror: z.boolean(),
  unread: int8,
  hasNewRewards: z.boolean(),
});

export const noticeColumns = (player: SQL, withMoney: SQL): SQL => sql`
  ${isMirroring} as "isMirror", ${unreadCount(player, withMoney)} as unread,
  ${hasUnseenRewards(player)} as "hasNewRewards"`;

const readNotices = statement({
  takes: { player: param.uuid, withMoney: param.boolean },
  gives: noticesRow,
  sql: ({ player, withMoney }) => sql`select ${noticeColumns(player, withMoney)}`,
});

/** Loads the notices that any page may have to show its viewer, in one database round trip. */
export async function noticesFor(
  db: Db,
  player: string | undefined,
  { withMoney = true }: InboxOptions = {},
) {
  if (player) return onlyRow(await readNotices(db, { player, withMoney }));
  return { ...NO_NOTICES, isMirror: (await siteMode(db)) === "mirror" };
}
