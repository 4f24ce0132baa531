import { consoleGrantAnswer, consoleGrantRequest } from "../console-grants";
import * as deliveries from "../deliveries";
import * as link from "../game-link";
import { gameNoticesAnswer, gameNoticesRequest } from "../game-notices";
import { menuRequest, menuScreen } from "../menus";
import { serverStatus } from "../server-status";
import type { Route } from "./route";

export const DELIVERY_ROUTES = {
  sendToGame: {
    method: "POST",
    path: "/players/{uuid}/deliveries",
    summary: "Queue items from a player's vault, for whichever server claims them.",
    body: deliveries.sendRequest,
    answer: deliveries.sendAnswer,
    movesValue: true,
    refusals: ["account_frozen", "insufficient_balance", "unknown_asset", "too_many_deliveries"],
  },
  claimDeliveries: {
    method: "POST",
    path: "/deliveries/claims",
    summary: "Claim what waits for these players. A claim comes back until it has an outcome.",
    body: deliveries.claimRequest,
    answer: deliveries.claimAnswer,
  },
  acknowledgeDeliveries: {
    method: "POST",
    path: "/deliveries/outcomes",
    summary: "Tell what became of claims. A repeated outcome does nothing.",
    body: deliveries.outcomesRequest,
    answer: deliveries.outcomesAnswer,
  },
  reportRollback: {
    method: "POST",
    path: "/deliveries/rollbacks",
    summary: "Tell the world's mark after a restart. Deliveries past it become uncertain.",
    body: deliveries.rollbackRequest,
    answer: deliveries.rollbackAnswer,
    movesValue: true,
  },
  recordConsoleGrant: {
    method: "POST",
    path: "/console-grants",
    summary: "Pass on a grant made at the console, for a player who may not have joined yet.",
    body: consoleGrantRequest,
    answer: consoleGrantAnswer,
  },
  followMenu: {
    method: "POST",
    path: "/players/{uuid}/menu",
    summary: "Take a step in the game's menu, and get the next screen in the player's language.",
    body: menuRequest,
    answer: menuScreen,
    movesValue: true,
  },
  awaitNotices: {
    method: "POST",
    path: "/game-notices",
    summary: "Wait for sales, filled orders, trade requests and wishes to tell players in chat.",
    body: gameNoticesRequest,
    answer: gameNoticesAnswer,
  },
  getMarkedItem: {
    method: "GET",
    path: "/withdrawals",
    summary: "Tell what an item is, from the withdrawal id that it is marked with.",
    query: link.withdrawalQuery,
    answer: link.markedItemAnswer,
    refusals: ["not_found"],
  },
  getImportedItem: {
    method: "GET",
    path: "/withdrawals/imported",
    summary: "Tell what an item of the original plugin is, and the withdrawal to deposit it under.",
    query: link.importedItemQuery,
    answer: link.markedItemAnswer,
    refusals: ["not_found", "item_void"],
  },
  getItems: {
    method: "GET",
    path: "/items",
    summary: "Read the names and lore that assets have in the game.",
    query: link.itemsQuery,
    answer: link.itemsAnswer,
  },
  getGameProfile: {
    method: "GET",
    path: "/game-profile",
    summary: "Read the mobs to watch and the messages to show, from the live config.",
    answer: link.gameProfile,
  },
  getPlaceholders: {
    method: "GET",
    path: "/players/{uuid}/placeholders",
    summary: "Read a player's placeholders, such as %tcg_title%.",
    query: link.placeholdersQuery,
    answer: link.placeholdersAnswer,
  },
  reportStatus: {
    method: "POST",
    path: "/status",
    summary: "Describe this game server, for the admin pages.",
    body: serverStatus,
    answer: link.statusAnswer,
  },
} as const satisfies Record<string, Route>;
