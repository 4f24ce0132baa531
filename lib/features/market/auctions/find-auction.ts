import { and, desc, eq, max } from "drizzle-orm";
import { assets } from "@/lib/core/ledger/tables";
import { playerColumns } from "@/lib/core/players/queries";
import { players } from "@/lib/core/players/tables";
import type { Db } from "@/lib/platform/db/database";
import { readAuctions } from "./read-auctions";
import { auctions, bids } from "./tables";

const BIDS_SHOWN = 50;

/** The latest bids, newest first. Each shows the price that it led to, and never its maximum. */
const historyOf = (db: Db, id: number) =>
  db
    .select({
      id: bids.id,
      bidder: playerColumns,
      price: bids.price,
      tookLead: bids.tookLead,
      at: bids.createdAt,
    })
    .from(bids)
    .innerJoin(players, eq(players.uuid, bids.player))
    .where(eq(bids.auctionId, id))
    .orderBy(desc(bids.id))
    .limit(BIDS_SHOWN);

/** An auction in any state with its bids, as of one instant, and as anyone may see them. */
export const findAuction = (db: Db, now: Date, id: number) =>
  db.transaction(
    async (tx) => {
      const [auction] = await readAuctions(tx, now, { where: eq(auctions.id, id), limit: 1 });
      return auction && { ...auction, history: await historyOf(tx, id) };
    },
    { isolationLevel: "repeatable read", accessMode: "read only" },
  );

export type AuctionWithBids = NonNullable<Awaited<ReturnType<typeof findAuction>>>;

/** What an auction sells, if there is such an auction. */
export async function auctionedAsset(db: Db, id: number) {
  const [found] = await db
    .select({ asset: assets.name })
    .from(auctions)
    .innerJoin(assets, eq(assets.id, auctions.assetId))
    .where(eq(auctions.id, id));
  return found?.asset;
}

/** The highest maximum that a player has bid on an auction, or null. Show it to them alone. */
export async function ownMaxOn(db: Db, id: number, player: string): Promise<number | null> {
  const [own] = await db
    .select({ max: max(bids.max) })
    .from(bids)
    .where(and(eq(bids.player, player), eq(bids.auctionId, id)));
  return own?.max ?? null;
}
