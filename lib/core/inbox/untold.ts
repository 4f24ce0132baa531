import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Receipt } from "@/lib/contracts/protocol/game-notices";
import type { NoticeKind } from "@/lib/contracts/protocol/vault";
import { shownNameColumn } from "@/lib/core/players/queries";
import type { Asset, Currency } from "@/lib/platform/base/asset";
import type { Db } from "@/lib/platform/db/database";
import { int8 } from "@/lib/platform/db/raw";
import { isAmong, param, statement } from "@/lib/platform/db/statement";
import { TOLD_IN_GAME } from "./notify";

const untoldNotice = z.object({
  id: int8,
  player: z.string(),
  kind: z.custom<NoticeKind>(),
  asset: z.custom<Asset>().nullable(),
  amount: int8.nullable(),
  currency: z.custom<Currency>().nullable(),
  price: int8.nullable(),
  trade: int8.nullable(),
  auction: int8.nullable(),
  other: z.string().nullable(),
  otherName: z.string().nullable(),
});

export type UntoldNotice = z.output<typeof untoldNotice>;

export type CoreNotice = UntoldNotice & { kind: (typeof TOLD_IN_GAME)[number] };

export const isCoreNotice = (notice: UntoldNotice): notice is CoreNotice =>
  TOLD_IN_GAME.some((kind) => kind === notice.kind);

const readUntold = statement({
  takes: { players: param.uuids },
  gives: untoldNotice,
  sql: ({ players }) => sql`
    select id, player, kind, amount, currency, price, trade, auction, other,
      (select name from assets where assets.id = asset_id) as asset,
      (select ${shownNameColumn} from players where uuid = other) as "otherName"
    from notifications where untold and ${isAmong(sql`player`, players)} order by id`,
});

/** The notices that these players have neither been told in the game nor read on the site. */
export const untoldNotices = (db: Db, players: readonly string[]) => readUntold(db, { players });

const clearUntold = statement({
  takes: { receipts: param.json },
  sql: ({ receipts }) => sql`
    update notifications set untold = false
    from jsonb_to_recordset(${receipts}) as told(player uuid, "from" bigint, "upTo" bigint)
    where untold and notifications.player = told.player and id between "from" and "upTo"`,
});

export async function markTold(db: Db, receipts: readonly Receipt[]): Promise<void> {
  if (receipts.length > 0) await db.transaction((tx) => clearUntold(tx, { receipts }));
}
