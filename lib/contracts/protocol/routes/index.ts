import { AUCTION_ROUTES } from "./auctions";
import { CONFIG_ROUTES } from "./config";
import { DELIVERY_ROUTES } from "./deliveries";
import { GAME_ROUTES } from "./game";
import { MARKET_ROUTES } from "./market";
import { PROGRESSION_ROUTES } from "./progression";
import { STAFF_ROUTES } from "./staff";
import { TRADE_ROUTES } from "./trade";
import { VAULT_ROUTES } from "./vault";

export type { Route } from "./route";

/** Every route that takes a server key. The handlers and the OpenAPI document are built from it. */
export const ROUTES = {
  ...GAME_ROUTES,
  ...CONFIG_ROUTES,
  ...DELIVERY_ROUTES,
  ...MARKET_ROUTES,
  ...AUCTION_ROUTES,
  ...PROGRESSION_ROUTES,
  ...STAFF_ROUTES,
  ...TRADE_ROUTES,
  ...VAULT_ROUTES,
};

/** The same routes by their tag in the OpenAPI document, in the order of the reference. */
export const ROUTES_BY_TOPIC = {
  game: GAME_ROUTES,
  deliveries: DELIVERY_ROUTES,
  vault: VAULT_ROUTES,
  config: CONFIG_ROUTES,
  market: MARKET_ROUTES,
  auctions: AUCTION_ROUTES,
  trades: TRADE_ROUTES,
  progression: PROGRESSION_ROUTES,
  staff: STAFF_ROUTES,
};
