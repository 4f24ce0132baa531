import { sql } from "drizzle-orm";
import { z } from "zod";
import { requireAsset } from "@/lib/content/catalog/catalog";
import type { AuctionState } from "@/lib/contracts/protocol/auctions";
import type { PlayerTurn, Turn } from "@/lib/core/ledger/command";
import { requireTradable } from "@/lib/core/module-api/tradable";
import { lockPlayers, requireNotFrozen } from "@/lib/core/players/lock-players";
import type { Asset, Currency } from "@/lib/platform/base/asset";
import { Refusal } from "@/lib/platform/base/refusal";
import { epochMs, int8 } from "@/lib/platform/db/raw";
import { param, statement } from "@/lib/platform/db/statement";
import { noSuchOffer, offerClosed } from "../offers";

// Unlike a listing, an auction is locked before its players. A bid must refund the leader, and who
// leads is only known for sure once the auction is locked. So nothing may wait for an auction while
// it holds a player's lock.

const lockedAuction = z.object({
  id: int8,
  seller: z.string(),
  asset: z.custom<Asset>(),
  amount: z.number(),
  currency: z.custom<Currency>(),
  buyNow: int8.nullable(),
  taxPercent: z.number(),
  raisePercent: z.number(),
  extendSeconds: z.number(),
  price: int8,
  bids: z.number(),
  leader: z.string().nullable(),
  leaderMax: int8,
  state: z.custom<AuctionState>(),
  endsAt: int8.transform((ms) => new Date(ms)),
});

export type LockedAuction = z.output<typeof lockedAuction>;

const lockRow = statement({
  takes: { id: param.bigint },
  gives: lockedAuction,
  sql: ({ id }) => sql`
    select id, player as seller, amount, currency, buy_now as "buyNow", tax_percent as "taxPercent",
      raise_percent as "raisePercent", extend_seconds as "extendSeconds", price, bids, leader,
      leader_max as "leaderMax", state, ${epochMs(sql`ends_at`)} as "endsAt",
      (select name from assets where assets.id = asset_id) as asset
    from auctions where id = ${id} for no key update`,
});

export async function lockAuction({ tx }: Turn, id: number): Promise<LockedAuction> {
  const [auction] = await lockRow(tx, { id });
  return auction ?? noSuchOffer();
}

/** Locks the seller, the leader and `others`, and returns those who are frozen. */
export const lockParties = ({ tx }: Turn, { seller, leader }: LockedAuction, ...others: string[]) =>
  lockPlayers(tx, [seller, ...(leader ? [leader] : []), ...others]);

export const hasBids = () => new Refusal("auction_has_bids", "This auction already has a bid.");

/**
 * Locks an auction and its parties for a player who wants its stack, or refuses. A frozen leader is
 * no obstacle, or a freeze would keep everyone else from bidding.
 */
export async function lockToBuy(turn: PlayerTurn, id: number): Promise<LockedAuction> {
  const auction = await lockAuction(turn, id);
  if (auction.state !== "open" || auction.endsAt <= turn.now) throw offerClosed();
  if (auction.seller === turn.player)
    throw new Refusal("self_deal", "Nobody bids on their own auction, or buys it.");
  await requireTradable(turn, auction.asset);
  requireAsset(turn.catalog, auction.currency);
  const frozen = await lockParties(turn, auction, turn.player);
  requireNotFrozen(frozen, turn.player);
  if (frozen.includes(auction.seller))
    throw new Refusal("counterparty_frozen", "The seller cannot deal for now.");
  return auction;
}
