import { sql } from "drizzle-orm";
import { bidRequest } from "@/lib/contracts/protocol/auctions";
import { notify } from "@/lib/core/inbox/notify";
import { playerCommand, type PlayerTurn } from "@/lib/core/ledger/command";
import { requirePrice } from "@/lib/platform/base/price";
import { Refusal } from "@/lib/platform/base/refusal";
import { sendAhead } from "@/lib/platform/db/pipeline";
import { param, statement } from "@/lib/platform/db/statement";
import { countTransaction } from "../offers";
import { lockFunds, refund } from "./bid-funds";
import { lockToBuy, type LockedAuction } from "./lock-auction";
import { contest, endAfterBid, minimumBid, minimumRaise } from "./rules";

const writeRaise = statement({
  takes: { id: param.bigint, max: param.bigint },
  sql: ({ id, max }) => sql`
    with raised as (update auctions set leader_max = ${max} where id = ${id})
    update bids set max = ${max}
    where id = (select max(id) from bids where auction_id = ${id} and took_lead)`,
});

/** Only the difference is locked. Nothing that others can see changes: not even the end. */
async function raiseOwnMax(turn: PlayerTurn, auction: LockedAuction, max: number) {
  if (max < minimumRaise(auction.leaderMax))
    throw new Refusal("bid_too_low", "This player leads, so max must be above their last one.");
  await lockFunds(turn, auction, turn.player, max - auction.leaderMax);
  await sendAhead(turn.tx, writeRaise(turn.tx, { id: auction.id, max }));
  return { leading: true, price: auction.price };
}

const writeBid = statement({
  takes: {
    id: param.bigint,
    player: param.uuid,
    max: param.bigint,
    price: param.bigint,
    tookLead: param.boolean,
    endsAt: param.time,
    now: param.time,
  },
  sql: ({ id, player, max, price, tookLead, endsAt, now }) => sql`
    with bid as (
      insert into bids (auction_id, player, max, price, took_lead, created_at)
      values (${id}, ${player}, ${max}, ${price}, ${tookLead}, ${now}))
    update auctions set price = ${price}, bids = bids + 1, buy_now = null, ends_at = ${endsAt},
      leader = case when ${tookLead} then ${player} else leader end,
      leader_max = greatest(leader_max, ${max})
    where id = ${id}`,
});

async function challenge(turn: PlayerTurn, auction: LockedAuction, max: number) {
  const { tx, now, player } = turn;
  const { id, asset, amount, currency, leader, leaderMax } = auction;
  const least = minimumBid(auction);
  if (max < least) throw new Refusal("bid_too_low", `max must be at least ${least} (${currency}).`);
  const { tookLead, price } = contest(auction, max);
  // Even a bid that loses at once locks its funds. Otherwise, a player could push the price up, or
  // search for the leader's maximum, with sums that they do not have.
  await lockFunds(turn, auction, player, max);
  if (!tookLead) await refund(turn, auction, player, max);
  else if (leader) await refund(turn, auction, leader, leaderMax);

  const endsAt = endAfterBid(auction.endsAt, now, auction.extendSeconds);
  await sendAhead(tx, writeBid(tx, { id, player, max, price, tookLead, endsAt, now }));
  const news = { asset, amount, currency, price, other: player, auction: id };
  const outbid = tookLead && leader ? [{ ...news, player: leader, kind: "outbid" as const }] : [];
  await notify(turn, outbid, { auction: id });
  return { leading: tookLead, price };
}

export const placeBid = playerCommand({
  name: "bid",
  input: bidRequest,
  async run(turn, { auction: id, max }) {
    const auction = await lockToBuy(turn, id);
    requirePrice(max, auction.currency, "max");
    await countTransaction(turn);
    return (auction.leader === turn.player ? raiseOwnMax : challenge)(turn, auction, max);
  },
});
