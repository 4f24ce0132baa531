import { eventsAnswer, eventsRequest } from "../events";
import * as players from "../players";
import { reportedTradesAnswer, reportedTradesRequest } from "../reported-trades";
import { ledgerCheckAnswer } from "../status";
import type { Route } from "./route";

export const GAME_ROUTES = {
  recordEvents: {
    method: "POST",
    path: "/events",
    summary: "Report joins and kills. A batch is taken whole or not at all.",
    body: eventsRequest,
    answer: eventsAnswer,
  },
  reportTrades: {
    method: "POST",
    path: "/reported-trades",
    summary: "Show staff the trades that were made in the game. They move nothing.",
    body: reportedTradesRequest,
    answer: reportedTradesAnswer,
  },
  getPlayer: {
    method: "GET",
    path: "/players/{uuid}",
    summary: "Read a player's vault and binder.",
    answer: players.playerAnswer,
  },
  grant: {
    method: "POST",
    path: "/players/{uuid}/grants",
    summary: "Create cards, packs, boosters, dust or money in a player's vault.",
    body: players.grantRequest,
    answer: players.grantAnswer,
    movesValue: true,
    refusals: ["unknown_asset", "balance_too_large", "money_disabled"],
  },
  open: {
    method: "POST",
    path: "/players/{uuid}/openings",
    summary: "Open packs or boosters from a player's vault.",
    body: players.openingRequest,
    answer: players.openingAnswer,
    movesValue: true,
    refusals: ["unknown_asset", "not_openable", "insufficient_balance", "account_frozen"],
  },
  createLoginLink: {
    method: "POST",
    path: "/players/{uuid}/login-links",
    summary: "Make a single-use sign-in link, to be shown to that player alone.",
    body: players.loginLinkRequest,
    answer: players.loginLinkAnswer,
    refusals: ["offline_login_disabled"],
  },
  checkLedger: {
    method: "GET",
    path: "/ledger/check",
    summary: "Recount every balance from the ledger's entries.",
    answer: ledgerCheckAnswer,
  },
} as const satisfies Record<string, Route>;
