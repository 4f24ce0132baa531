import { readOwnBids } from "@/lib/api/auction-reads";
import { endpoint, playerEndpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { placeBid } from "@/lib/features/market/auctions/place-bid";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.getOwnBids, readOwnBids),
  playerEndpoint(ROUTES.bid, placeBid),
);
