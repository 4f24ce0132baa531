import { readOwnBids } from "@/lib/api/auction-reads";
import { placeBid } from "@/lib/features/market/auctions/place-bid";
import { endpoint, playerEndpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.getOwnBids, readOwnBids),
  playerEndpoint(ROUTES.bid, placeBid),
);
