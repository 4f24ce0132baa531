import { idAnswer } from "../fields";
import * as operations from "../operations";
import type { Route } from "./route";

export const STAFF_ROUTES = {
  getHistory: {
    method: "GET",
    path: "/players/{uuid}/history",
    summary: "Read a player's operations, newest first.",
    query: operations.historyQuery,
    answer: operations.logAnswer,
  },
  searchLog: {
    method: "GET",
    path: "/operations",
    summary: "Search the staff's log, newest first.",
    query: operations.logQuery,
    answer: operations.logAnswer,
  },
  getAuditLog: {
    method: "GET",
    path: "/audit",
    summary: "Read what staff did to players and why, newest first.",
    query: operations.auditQuery,
    answer: operations.auditAnswer,
  },
  getFlags: {
    method: "GET",
    path: "/flags",
    summary: "Read the odd prices, lopsided pairs and suspicious bidding of the last 30 days.",
    answer: operations.flagsAnswer,
  },
  getEconomy: {
    method: "GET",
    path: "/economy",
    summary: "Read what created and destroyed a currency over the last 30 days.",
    query: operations.economyQuery,
    answer: operations.economyAnswer,
  },
  takeDown: {
    method: "POST",
    path: "/takedowns",
    summary: "Take a listing down and return its items.",
    body: operations.takedownRequest,
    answer: idAnswer,
    movesValue: true,
    refusals: ["reason_required", "not_found", "offer_closed"],
  },
  freeze: {
    method: "POST",
    path: "/players/{uuid}/freezes",
    summary: "Freeze an account, or end the freeze.",
    body: operations.freezeRequest,
    answer: operations.freezeAnswer,
    movesValue: true,
    refusals: ["reason_required"],
  },
  remove: {
    method: "POST",
    path: "/players/{uuid}/removals",
    summary: "Take items or currency out of a player's vault, and destroy them.",
    body: operations.removalRequest,
    answer: operations.removalAnswer,
    movesValue: true,
    refusals: [
      "reason_required",
      "not_in_vault",
      "held_in_escrow",
      "held_in_game",
      "money_disabled",
    ],
  },
  reverse: {
    method: "POST",
    path: "/reversals",
    summary: "Undo an operation by a compensating one.",
    body: operations.reversalRequest,
    answer: operations.reversalAnswer,
    movesValue: true,
    refusals: [
      "reason_required",
      "not_found",
      "not_reversible",
      "already_reversed",
      "shortfall_changed",
    ],
  },
} as const satisfies Record<string, Route>;
