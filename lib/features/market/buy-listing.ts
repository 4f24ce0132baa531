import type { z } from "zod";
import { requireAsset } from "@/lib/content/catalog/catalog";
import { purchaseRequest } from "@/lib/contracts/protocol/market";
import { playerCommand, type PlayerTurn } from "@/lib/core/ledger/command";
import { requireTradable } from "@/lib/core/module-api/tradable";
import { lockDealers } from "@/lib/core/players/lock-players";
import { requirePrice } from "@/lib/platform/base/price";
import { Refusal } from "@/lib/platform/base/refusal";
import { checkAhead, together } from "@/lib/platform/db/pipeline";
import { onlyRow } from "@/lib/platform/db/raw";
import { countTransaction, findListing, offerClosed, type StoredListing } from "./offers";
import { partOf } from "./rules";
import { takeListings } from "./take-listings";

/** `price` is what the buyer saw for `amount` copies. With no amount, they take all that is left. */
export type Purchase = z.output<typeof purchaseRequest>;

/** Works out what the buyer takes from a listing, and refuses unless it is what they saw. */
function agreedPart({ now, catalog }: PlayerTurn, listing: StoredListing, seen: Purchase) {
  const { id, amount: left, currency } = listing;
  const { amount = left } = seen;
  if (listing.state !== "open" || listing.expiresAt <= now) throw offerClosed();
  requireAsset(catalog, currency);
  if (amount > left) throw new Refusal("too_few_left", `Listing ${id} has only ${left} left.`);
  if (amount < left && !listing.divisible)
    throw new Refusal("whole_stack_only", `Listing ${id} sells its ${left} copies together.`);
  const part = partOf(listing, amount);
  if (seen.price !== part.price || seen.currency !== currency)
    throw new Refusal("price_changed", `This listing costs ${part.price} (${currency}).`);
  return part;
}

/**
 * Buys from several listings at the prices that the buyer saw, all or nothing, as one transaction
 * of the rate limit. Returns one operation for each purchase, in order.
 *
 * It locks the buyer and the sellers together. Call it before locking any player, unless all of
 * them are locked already, since locking the buyer alone first could deadlock.
 */
export async function buyListings(turn: PlayerTurn, purchases: readonly Purchase[]) {
  if (purchases.length === 0) return [];
  const { tx, player: buyer } = turn;
  for (const { price, currency } of purchases) requirePrice(price, currency);
  const readParts = () =>
    together(
      tx,
      ...purchases.map(async (seen) =>
        agreedPart(turn, await findListing(turn, seen.listing), seen),
      ),
    );
  // The listings are read before locking, to find their sellers.
  let parts = await readParts();
  for (const { listing } of parts) await requireTradable(turn, listing.asset);
  checkAhead(tx, lockDealers(tx, buyer, ...parts.map(({ listing }) => listing.player)));
  // The terms of a whole stack never change, so buying one needs no second read. A divisible stack
  // may have shrunk before its seller was locked.
  if (parts.some(({ listing }) => listing.divisible)) parts = await readParts();
  checkAhead(tx, countTransaction(turn));
  return takeListings(turn, parts);
}

export const buyListing = playerCommand({
  name: "purchase",
  input: purchaseRequest,
  async run(turn, seen) {
    return onlyRow(await buyListings(turn, [seen]));
  },
});
