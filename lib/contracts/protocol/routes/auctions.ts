import * as auctions from "../auctions";
import { byIdRequest, idAnswer } from "../fields";
import { purchaseAnswer } from "../market";
import { takedownRequest } from "../operations";
import type { Route } from "./route";

const DEALING_REFUSALS = [
  "account_frozen",
  "insufficient_balance",
  "unknown_asset",
  "invalid_price",
  "money_disabled",
] as const;

const BUYING_REFUSALS = [
  ...DEALING_REFUSALS,
  "not_found",
  "offer_closed",
  "self_deal",
  "counterparty_frozen",
] as const;

export const AUCTION_ROUTES = {
  browseAuctions: {
    method: "GET",
    path: "/auctions",
    summary: "Browse open auctions, 24 a page.",
    query: auctions.auctionsQuery,
    answer: auctions.auctionsAnswer,
  },
  getAuction: {
    method: "GET",
    path: "/auctions/{id}",
    summary: "Read an auction, open or ended, and its bids. No route gives a bidder's maximum.",
    answer: auctions.auctionAnswer,
    refusals: ["not_found"],
  },
  startAuction: {
    method: "POST",
    path: "/players/{uuid}/auctions",
    summary: "Put a stack from the vault up for auction.",
    body: auctions.auctionRequest,
    answer: idAnswer,
    movesValue: true,
    refusals: [
      ...DEALING_REFUSALS,
      "not_tradable",
      "withheld",
      "invalid_duration",
      "too_many_listings",
      "terms_changed",
    ],
  },
  getOwnAuctions: {
    method: "GET",
    path: "/players/{uuid}/auctions",
    summary: "Read a player's auctions: the open ones, then those that have ended.",
    query: auctions.ownAuctionsQuery,
    answer: auctions.auctionsAnswer,
  },
  cancelAuction: {
    method: "POST",
    path: "/players/{uuid}/auctions/cancellations",
    summary: "Take back an auction that has no bid.",
    body: byIdRequest,
    answer: idAnswer,
    movesValue: true,
    refusals: ["not_found", "offer_closed", "auction_has_bids"],
  },
  bid: {
    method: "POST",
    path: "/players/{uuid}/bids",
    summary: "Bid up to a secret maximum, or raise the maximum of a bid that leads.",
    body: auctions.bidRequest,
    answer: auctions.bidAnswer,
    movesValue: true,
    refusals: [...BUYING_REFUSALS, "bid_too_low"],
  },
  getOwnBids: {
    method: "GET",
    path: "/players/{uuid}/bids",
    summary: "Read the auctions that a player has bid on: the open ones, then the others.",
    query: auctions.ownAuctionsQuery,
    answer: auctions.ownBidsAnswer,
  },
  buyNow: {
    method: "POST",
    path: "/players/{uuid}/auctions/purchases",
    summary: "Buy an auction that has no bid, at its buy-now price.",
    body: auctions.buyNowRequest,
    answer: purchaseAnswer,
    movesValue: true,
    refusals: [...BUYING_REFUSALS, "auction_has_bids", "price_changed"],
  },
  takeDownAuction: {
    method: "POST",
    path: "/auctions/takedowns",
    summary: "Take an auction down. Its items and its leader's funds go back.",
    body: takedownRequest,
    answer: idAnswer,
    movesValue: true,
    refusals: ["reason_required", "not_found", "offer_closed"],
  },
} as const satisfies Record<string, Route>;
