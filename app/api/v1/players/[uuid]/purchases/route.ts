import { playerEndpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { buyListing } from "@/lib/features/market/buy-listing";

export const { GET, POST, PUT, PATCH, DELETE } = serve(playerEndpoint(ROUTES.purchase, buyListing));
