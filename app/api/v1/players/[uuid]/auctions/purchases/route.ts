import { playerEndpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { buyNow } from "@/lib/features/market/auctions/buy-now";

export const { GET, POST, PUT, PATCH, DELETE } = serve(playerEndpoint(ROUTES.buyNow, buyNow));
