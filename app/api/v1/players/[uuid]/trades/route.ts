import { endpoint, playerEndpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { tradesOf } from "@/lib/features/trades/queries";
import { requestTrade } from "@/lib/features/trades/request-trade";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.getTrades, async ({ site, player }) => ({
    rows: await tradesOf(site.db, player),
  })),
  playerEndpoint(ROUTES.requestTrade, requestTrade),
);
