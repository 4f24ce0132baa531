import { eq, type SQL } from "drizzle-orm";
import { assets } from "@/lib/core/ledger/tables";
import { loadPlayers } from "@/lib/core/players/queries";
import type { Db } from "@/lib/platform/db/database";
import { minimumBid } from "./rules";
import { auctions } from "./tables";

/** Every column that anyone may see. Pages are built from these, so `leaderMax` is not one. */
const publicColumns = {
  id: auctions.id,
  state: auctions.state,
  cause: auctions.cause,
  seller: auctions.player,
  asset: assets.name,
  amount: auctions.amount,
  currency: auctions.currency,
  startPrice: auctions.startPrice,
  buyNow: auctions.buyNow,
  price: auctions.price,
  bids: auctions.bids,
  leader: auctions.leader,
  taxPercent: auctions.taxPercent,
  raisePercent: auctions.raisePercent,
  extendSeconds: auctions.extendSeconds,
  operationId: auctions.operationId,
  createdAt: auctions.createdAt,
  endsAt: auctions.endsAt,
};

interface Selection {
  where: SQL | undefined;
  order?: SQL[];
  limit: number;
}

export async function readAuctions(db: Db, now: Date, { where, order = [], limit }: Selection) {
  const rows = await db
    .select(publicColumns)
    .from(auctions)
    .innerJoin(assets, eq(assets.id, auctions.assetId))
    .where(where)
    .orderBy(...order)
    .limit(limit);
  const playerOf = await loadPlayers(
    db,
    rows.flatMap(({ seller, leader }) => [seller, leader]),
  );
  return rows.map((row) => ({
    ...row,
    seller: playerOf(row.seller),
    /** Once it is sold, the winner. */
    leader: row.leader ? playerOf(row.leader) : null,
    minBid: minimumBid(row),
    /** Its time is up and it takes no more bids, but the job has yet to close it. */
    isClosing: row.state === "open" && row.endsAt <= now,
  }));
}

export type Auction = Awaited<ReturnType<typeof readAuctions>>[number];
