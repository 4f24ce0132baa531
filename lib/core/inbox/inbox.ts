import { and, desc, eq, inArray, lt, lte, not, sql, type SQL } from "drizzle-orm";
import { markReadRequest } from "@/lib/contracts/protocol/vault";
import { giveaways } from "@/lib/core/announcements/tables";
import type { Texts } from "@/lib/core/announcements/wording";
import { playerCommand } from "@/lib/core/ledger/command";
import { loadOperations, type LoadedOperation } from "@/lib/core/ledger/read-operations";
import { assets } from "@/lib/core/ledger/tables";
import { loadPlayers } from "@/lib/core/players/queries";
import { toPage } from "@/lib/platform/base/lists";
import { addMs, DAY_MS } from "@/lib/platform/base/time";
import type { Context } from "@/lib/platform/db/context";
import type { Db } from "@/lib/platform/db/database";
import { announcementsFor, markAnnouncementsRead, unreadAnnouncements } from "./announced";
import { detailsFrom } from "./details";
import { notifications } from "./tables";

const PAGE_SIZE = 30;
const KEPT_MS = 90 * DAY_MS;
const MAX_UNREAD_COUNTED = 100;

const isUnreadOf = (player: string) =>
  and(eq(notifications.player, player), not(notifications.read));

export interface InboxOptions {
  /** False while money is off: the notices that are only about money are then left out. */
  withMoney?: boolean;
}

const moneyId = sql`(select id from assets where name = 'money')`;

const movedOnlyMoney = sql`(select bool_and(entry.asset_id = ${moneyId}) from ledger_entries as entry
  where entry.operation_id = notifications.operation_id)`;

/** Both the inbox and the bell's unread count use this condition, so that they agree. */
const isOnlyAboutMoney = sql`case notifications.kind
  when 'paid' then true
  when 'granted' then notifications.asset_id = ${moneyId}
  when 'removed' then notifications.asset_id = ${moneyId}
  when 'reversed' then ${movedOnlyMoney}
  when 'giveaway' then ${movedOnlyMoney}
  end is true`;

/** What an admin wrote, for an announcement or with a gift to all players. */
interface Message {
  texts: Texts;
  link: string | null;
}

async function loadGiftMessages(db: Db, operations: readonly LoadedOperation[]) {
  const ids = operations.flatMap(({ detail }) => Number(detail.giveaway) || []);
  const rows =
    ids.length > 0 ? await db.select().from(giveaways).where(inArray(giveaways.id, ids)) : [];
  return (operation?: LoadedOperation): Message | null => {
    const row = rows.find(({ id }) => id === operation?.detail.giveaway);
    return row ? { texts: row.texts, link: null } : null;
  };
}

async function noticesOf(db: Db, player: string, after: number | undefined, withMoney: boolean) {
  const { id, kind, createdAt, read, amount, currency, price, other, trade, operation } =
    notifications;
  const found = await db
    .select({
      id,
      kind,
      at: createdAt,
      read,
      asset: assets.name,
      amount,
      currency,
      price,
      other,
      trade,
      auction: notifications.auction,
      operation,
      prize: notifications.prize,
    })
    .from(notifications)
    .leftJoin(assets, eq(assets.id, notifications.assetId))
    .where(
      and(
        eq(notifications.player, player),
        after ? lt(id, after) : undefined,
        withMoney ? undefined : sql`not (${isOnlyAboutMoney})`,
      ),
    )
    .orderBy(desc(id))
    .limit(PAGE_SIZE + 1);
  const operations = await loadOperations(
    db,
    found.flatMap((row) => row.operation ?? []),
  );
  const messageOf = await loadGiftMessages(db, [...operations.values()]);
  const told = found.map((row) => {
    const about = row.operation === null ? undefined : operations.get(row.operation);
    const message = messageOf(about);
    return { ...row, message, operation: null, ...(about && detailsFrom(about, player)) };
  });
  const playerOf = await loadPlayers(
    db,
    told.map((row) => row.other),
  );
  return told.map((row) => ({ ...row, other: row.other ? playerOf(row.other) : null }));
}

export type InboxRow = Awaited<ReturnType<typeof noticesOf>>[number];

const ANNOUNCEMENT = {
  kind: "announcement",
  ...{ asset: null, amount: null, currency: null, price: null, prize: null },
  ...{ other: null, trade: null, auction: null, operation: null },
} as const;

export async function readInbox(
  db: Db,
  player: string,
  after?: number,
  { withMoney = true }: InboxOptions = {},
) {
  const [notices, announced] = await Promise.all([
    noticesOf(db, player, after, withMoney),
    announcementsFor(db, player, after, PAGE_SIZE + 1),
  ]);
  const rows: InboxRow[] = [
    ...notices,
    ...announced.map(({ id, at, read, ...message }) => ({
      ...ANNOUNCEMENT,
      id,
      at,
      read,
      message,
    })),
  ];
  return toPage(
    rows.sort((a, b) => b.id - a.id),
    PAGE_SIZE,
    (last) => last.id,
  );
}

export const unreadCount = (
  player: SQL,
  withMoney: SQL = sql`true`,
): SQL => sql`(select count(*) from (
  select from notifications
  where player = ${player} and not read and (${withMoney} or not (${isOnlyAboutMoney}))
  union all ${unreadAnnouncements(player)}
  limit ${sql.raw(String(MAX_UNREAD_COUNTED))}) as unread)`;

/** Marks notices as read up to the newest one that the player saw. Later ones stay unread. */
export const markRead = playerCommand({
  name: "mark-read",
  input: markReadRequest,
  async run({ tx, player }, { upTo }) {
    await tx
      .update(notifications)
      .set({ read: true, untold: false })
      .where(and(isUnreadOf(player), lte(notifications.id, upTo)));
    await markAnnouncementsRead(tx, player, upTo);
    return { upTo };
  },
});

export async function pruneNotifications({ db, now }: Context): Promise<void> {
  await db.delete(notifications).where(lt(notifications.createdAt, addMs(now(), -KEPT_MS)));
}
