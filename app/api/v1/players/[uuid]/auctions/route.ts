import { readOwnAuctions } from "@/lib/api/auction-reads";
import { endpoint, playerEndpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { startAuction } from "@/lib/features/market/auctions/start-auction";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.getOwnAuctions, readOwnAuctions),
  playerEndpoint(ROUTES.startAuction, startAuction),
);
