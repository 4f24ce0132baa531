import { z } from "zod";
import * as field from "./fields";
import { listingsQuery } from "./market";

export const AUCTION_STATES = ["open", "sold", "unsold", "cancelled"] as const;
export const AUCTION_SORTS = ["ending", "newest", "cheapest", "dearest", "bids"] as const;

/**
 * Why an auction was cancelled. "frozen": its seller or its leader was frozen at the end.
 * "unavailable": the site can no longer deal in its item or its currency.
 */
export const CANCEL_CAUSES = ["seller", "staff", "reversal", "frozen", "unavailable"] as const;

export type AuctionState = (typeof AUCTION_STATES)[number];
export type AuctionSort = (typeof AUCTION_SORTS)[number];
export type CancelCause = (typeof CANCEL_CAUSES)[number];

export const auctionRequest = z.object({
  asset: field.itemField,
  amount: field.amountField,
  startPrice: field.priceField.describe("For the whole stack, in dust or cents."),
  currency: field.currencyField,
  seconds: z.int().describe("How long it lasts, within the bounds of `market.auctions`."),
  buyNow: field.priceField.nullish().describe("Buys the stack at once, until the first bid."),
  maxTaxPercent: z
    .number()
    .min(0)
    .optional()
    .describe("The tax rate that the seller saw. A higher one is refused."),
});

export const bidRequest = z.object({
  auction: field.idField,
  max: field.priceField.describe("The most that the bidder will pay. It is locked in escrow."),
});

export const bidAnswer = z.object({
  leading: z.boolean().describe("If false, an earlier maximum won, and the funds are back."),
  price: z.int().describe("The auction's price after this bid."),
});

export const buyNowRequest = z.object({
  auction: field.idField,
  price: field.priceField.describe("The buy-now price that the buyer saw."),
});

export const auctionsQuery = listingsQuery.extend({
  sort: z
    .enum(AUCTION_SORTS)
    .default("ending")
    .describe("Prices sort per unit, within a currency."),
});

export const ownAuctionsQuery = z.object({ after: field.cursorField });

const auction = field.stackAnswer.extend({
  id: z.int(),
  state: z.enum(AUCTION_STATES),
  isClosing: z.boolean().describe("Its time is up, and the site is about to close it."),
  cause: z.enum(CANCEL_CAUSES).nullable().describe("Why it was cancelled."),
  seller: field.playerRef,
  currency: field.currencyField,
  startPrice: z.int(),
  buyNow: z.int().nullable().describe("Null once there is a bid."),
  price: z.int().describe("What the leader would pay now. With no bid, the starting price."),
  minBid: z.int().describe("The lowest `max` that anyone but the leader may bid."),
  leader: field.playerRef.nullable().describe("Once it is sold, the winner."),
  bids: z.int(),
  endsAt: field.timeField,
});

export const auctionsAnswer = field.pageOf(auction);

export const auctionAnswer = auction.extend({
  history: z
    .array(
      z.object({
        bidder: field.playerRef,
        price: z.int().describe("The auction's price after this bid."),
        tookLead: z.boolean(),
        at: field.timeField,
      }),
    )
    .describe("The latest 50 bids, newest first."),
});

export const ownBidsAnswer = field.pageOf(auction.extend({ leading: z.boolean() }));
