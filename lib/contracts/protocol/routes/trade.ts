import { idAnswer } from "../fields";
import * as trades from "../trades";
import type { Route } from "./route";

export const TRADE_ROUTES = {
  getTrades: {
    method: "GET",
    path: "/players/{uuid}/trades",
    summary: "Read a player's trades, those under way first.",
    answer: trades.tradesAnswer,
  },
  requestTrade: {
    method: "POST",
    path: "/players/{uuid}/trades",
    summary:
      "Ask another player to trade. If the two have a trade under way, this gives its id and changes no column.",
    body: trades.tradeRequest,
    answer: idAnswer,
    movesValue: true,
    refusals: [
      "account_frozen",
      "insufficient_balance",
      "self_deal",
      "counterparty_frozen",
      "too_many_trades",
      "not_tradable",
      "withheld",
      "profile_private",
      "unknown_asset",
      "invalid_price",
      "money_disabled",
      "transfers_disabled",
    ],
  },
  stepTrade: {
    method: "POST",
    path: "/players/{uuid}/trades/steps",
    summary:
      "Accept, refuse, fill a column, confirm or cancel. The site swaps after the countdown.",
    body: trades.tradeStepRequest,
    answer: idAnswer,
    movesValue: true,
    refusals: [
      "account_frozen",
      "insufficient_balance",
      "not_found",
      "forbidden",
      "trade_closed",
      "trade_not_accepted",
      "trade_changed",
      "trade_locked",
      "trade_empty",
      "trade_short",
      "not_tradable",
      "withheld",
      "profile_private",
      "unknown_asset",
      "invalid_price",
      "money_disabled",
      "transfers_disabled",
    ],
  },
  getPartners: {
    method: "GET",
    path: "/players/{uuid}/trades/partners",
    summary: "Suggest players to trade with.",
    answer: trades.partnersAnswer,
  },
} as const satisfies Record<string, Route>;
