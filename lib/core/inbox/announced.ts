import { and, desc, lt, sql, type SQL } from "drizzle-orm";
import { goesTo } from "@/lib/core/announcements/queries";
import { announcements } from "@/lib/core/announcements/tables";
import type { Db, Tx } from "@/lib/platform/db/database";

// An announcement has no row in each inbox. It is merged in when an inbox is read.

/** A new player does not start with the announcements made before they came. */
const isInInboxOf = (player: SQL) => sql`${goesTo("inbox")}
  and announcements.created_at >= (select created_at from players where uuid = ${player})`;

const isUnreadBy = (player: SQL) => sql`announcements.id >
  coalesce((select read_up_to from announcement_marks where player = ${player}), 0)`;

export const unreadAnnouncements = (player: SQL): SQL =>
  sql`select from announcements where ${isUnreadBy(player)} and ${isInInboxOf(player)}`;

export function announcementsFor(db: Db, uuid: string, after: number | undefined, limit: number) {
  const player = sql`${uuid}::uuid`;
  const { id, createdAt, texts, link } = announcements;
  return db
    .select({ id, at: createdAt, read: sql<boolean>`not (${isUnreadBy(player)})`, texts, link })
    .from(announcements)
    .where(and(isInInboxOf(player), after ? lt(id, after) : undefined))
    .orderBy(desc(id))
    .limit(limit);
}

/** The mark is the id of an announcement and not `upTo`, which may lie beyond those yet to come. */
export async function markAnnouncementsRead(tx: Tx, uuid: string, upTo: number): Promise<void> {
  const player = sql`${uuid}::uuid`;
  await tx.execute(sql`
    insert into announcement_marks as marks (player, read_up_to)
    select ${player}, max(id) from announcements
    where id <= ${upTo}::bigint and ${isUnreadBy(player)} and ${isInInboxOf(player)}
    having count(*) > 0
    on conflict (player) do update set read_up_to = greatest(marks.read_up_to, excluded.read_up_to)`);
}
