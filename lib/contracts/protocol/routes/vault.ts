import { purchaseAnswer } from "../market";
import * as sets from "../sets";
import * as vault from "../vault";
import type { Route } from "./route";

export const VAULT_ROUTES = {
  getShop: {
    method: "GET",
    path: "/players/{uuid}/shop",
    summary: "Read what the shop would sell this player now.",
    answer: vault.shopAnswer,
  },
  buyFromShop: {
    method: "POST",
    path: "/players/{uuid}/shop",
    summary: "Buy from the shop at the price that the buyer saw.",
    body: vault.shopPurchaseRequest,
    answer: purchaseAnswer,
    movesValue: true,
    refusals: [
      "account_frozen",
      "insufficient_balance",
      "not_for_sale",
      "price_changed",
      "terms_changed",
      "invalid_price",
      "money_disabled",
    ],
  },
  getSetPlan: {
    method: "GET",
    path: "/players/{uuid}/set-plan",
    summary:
      "Find the cheapest way to buy a collection's missing cards, in the shop and on the market.",
    query: sets.setPlanQuery,
    answer: sets.setPlanAnswer,
    refusals: ["not_found", "money_disabled"],
  },
  buySet: {
    method: "POST",
    path: "/players/{uuid}/set-purchases",
    summary: "Buy the lines of a plan at the prices that the buyer saw: all of them, or none.",
    body: sets.setPurchaseRequest,
    answer: sets.setPurchaseAnswer,
    movesValue: true,
    refusals: [
      "account_frozen",
      "insufficient_balance",
      "not_found",
      "price_changed",
      "terms_changed",
      "invalid_price",
      "money_disabled",
      "self_deal",
    ],
  },
  recycle: {
    method: "POST",
    path: "/players/{uuid}/recyclings",
    summary: "Destroy cards for dust and a chance of packs.",
    body: vault.recyclingRequest,
    answer: vault.recyclingAnswer,
    movesValue: true,
    refusals: ["account_frozen", "insufficient_balance", "not_a_card", "terms_changed"],
  },
  withdraw: {
    method: "POST",
    path: "/players/{uuid}/withdrawals",
    summary: "Take items out of the vault. Give them in the game once this has succeeded.",
    body: vault.withdrawalRequest,
    answer: vault.withdrawalAnswer,
    movesValue: true,
    refusals: ["account_frozen", "insufficient_balance", "unknown_asset"],
  },
  deposit: {
    method: "POST",
    path: "/players/{uuid}/deposits",
    summary: "Credit items that the game has already removed, up to what is out.",
    body: vault.depositRequest,
    answer: vault.depositAnswer,
    movesValue: true,
    refusals: ["unknown_asset"],
  },
  getInbox: {
    method: "GET",
    path: "/players/{uuid}/inbox",
    summary: "Read a player's notifications, newest first.",
    query: vault.inboxQuery,
    answer: vault.inboxAnswer,
  },
  markRead: {
    method: "POST",
    path: "/players/{uuid}/inbox",
    summary: "Mark notifications as read, up to an id.",
    body: vault.markReadRequest,
    answer: vault.markReadAnswer,
    movesValue: true,
  },
} as const satisfies Record<string, Route>;
