import { sql } from "drizzle-orm";
import type { NoticeKind } from "@/lib/contracts/protocol/vault";
import type { Turn } from "@/lib/core/ledger/command";
import { assetIdOf } from "@/lib/core/ledger/tables";
import type { Asset, Currency } from "@/lib/platform/base/asset";
import { findDeclared } from "@/lib/platform/base/manifests";
import type { Prize } from "@/lib/platform/base/prize";
import { signal, type Signal } from "@/lib/platform/db/live";
import { sendAhead } from "@/lib/platform/db/pipeline";
import { param, statement } from "@/lib/platform/db/statement";

/** The core's kinds of notice that also reach their player in the game's chat. */
export const TOLD_IN_GAME = [
  "sold",
  "filled",
  "trade_requested",
  "wish_listed",
  "outbid",
  "auction_won",
  "auction_sold",
  "wish_auctioned",
  "giveaway",
  "paid",
] as const;

const isToldInGame = (kind: NoticeKind): boolean =>
  TOLD_IN_GAME.some((told) => told === kind) ||
  Boolean(findDeclared("noticeKinds", kind)?.traits.isToldInGame);

export interface Notice {
  player: string;
  kind: NoticeKind;
  asset?: Asset;
  amount?: number;
  currency?: Currency;
  price?: number;
  other?: string;
  trade?: number;
  auction?: number;
  operation?: number | undefined;
  prize?: Prize;
}

const insertNotices = statement({
  takes: { notices: param.json, now: param.time },
  sql: ({ notices, now }) => sql`
    insert into notifications
      (player, kind, asset_id, amount, currency, price, other, trade, auction, operation_id,
        prize, untold, created_at)
    select player, kind, ${assetIdOf(sql`asset`)}, amount, currency, price, other, trade, auction,
      operation, prize, untold, ${now}
    from jsonb_to_recordset(${notices}) as notice(player uuid, kind text, asset text,
      amount bigint, currency text, price bigint, other uuid, trade bigint, auction bigint,
      operation bigint, prize jsonb, untold boolean)`,
});

/** Adds notices to inboxes and signals their players' browsers. `also` is sent with that signal. */
export async function notify(
  { tx, now }: Turn,
  notices: readonly Notice[],
  also: Signal = {},
): Promise<void> {
  const rows = notices.map((notice) => ({ ...notice, untold: isToldInGame(notice.kind) }));
  if (rows.length > 0) await sendAhead(tx, insertNotices(tx, { notices: rows, now }));
  await signal(tx, {
    ...also,
    players: [...notices.map(({ player }) => player), ...(also.players ?? [])],
  });
}
