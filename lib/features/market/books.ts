import { sql } from "drizzle-orm";
import type { PlayerTurn } from "@/lib/core/ledger/command";
import { assetIdOf } from "@/lib/core/ledger/tables";
import { lockPlayers, requireNotFrozen } from "@/lib/core/players/lock-players";
import type { Asset, Currency } from "@/lib/platform/base/asset";
import type { Db } from "@/lib/platform/db/database";
import { queryRows, timeParam } from "@/lib/platform/db/raw";
import { selectListings, storedListing, type Terms } from "./offers";
import { BOOK_DEPTH, orderBook } from "./order-queries";

// An item's book is its open offers in one currency. Locks are always taken in this order: the
// book, then all the players at once, then their offers.

/**
 * The listings that a player could buy, cheapest first and then oldest. With an `order`, only those
 * that are cheap enough and small enough for it.
 */
export function askBook(
  db: Db,
  now: Date,
  { asset, currency, buyer }: { asset: Asset; currency: Currency; buyer: string },
  order?: Pick<Terms, "amount" | "price">,
) {
  const suitsOrder = order
    ? sql`unit_price <= ${order.price} and (divisible or amount <= ${order.amount})`
    : sql`true`;
  return queryRows(
    db,
    storedListing,
    sql`${selectListings}
      where state = 'open' and asset_id = ${assetIdOf(asset)} and currency = ${currency}
        and ${suitsOrder} and player <> ${buyer} and expires_at > ${timeParam(now)}
        and not (select frozen from players where uuid = player)
      order by unit_price, id limit ${BOOK_DEPTH}`,
  );
}

/**
 * Makes the new offers that look for a match take turns. Otherwise a listing and an order that
 * arrive together would each miss the other, which is not yet committed, and both would stand.
 */
export async function lockBook({ tx }: PlayerTurn, { asset, currency }: Terms): Promise<void> {
  await tx.execute(
    sql`select pg_advisory_xact_lock(hashtext('classeur.book'), hashtext(${`${asset} ${currency}`}))`,
  );
}

/**
 * Locks the turn's player and the owners of the offers that `read` gives, and returns those offers
 * as they are under the locks. Locking only the owners of the best offers would not do, since
 * someone else may take those before the locks are held.
 */
async function lockOffers<Offer>(
  { tx, player }: PlayerTurn,
  read: () => Promise<Offer[]>,
  ownerOf: (offer: Offer) => string,
): Promise<Offer[]> {
  const owners = (await read()).map(ownerOf);
  requireNotFrozen(await lockPlayers(tx, [player, ...owners]), player);
  if (owners.length === 0) return [];
  return (await read()).filter((offer) => owners.includes(ownerOf(offer)));
}

/** Locks the seller, and the buyers whose orders pay at least `leastPrice` for one copy. */
export function lockOrders(turn: PlayerTurn, { asset, currency }: Terms, leastPrice = 0) {
  const read = async () => {
    const book = await orderBook(turn.tx, turn.now, { asset, currency, seller: turn.player });
    return book.filter((order) => order.price >= leastPrice);
  };
  return lockOffers(turn, read, (order) => order.buyer.uuid);
}

/** Locks the buyer, and the sellers whose listings suit this order. */
export function lockAsks(turn: PlayerTurn, order: Terms) {
  const read = () => askBook(turn.tx, turn.now, { ...order, buyer: turn.player }, order);
  return lockOffers(turn, read, (listing) => listing.player);
}
