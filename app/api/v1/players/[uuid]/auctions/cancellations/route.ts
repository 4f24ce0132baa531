import { playerEndpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { cancelAuction } from "@/lib/features/market/auctions/cancel-auction";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  playerEndpoint(ROUTES.cancelAuction, cancelAuction),
);
