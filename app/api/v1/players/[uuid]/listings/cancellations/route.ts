import { playerEndpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { cancelListing } from "@/lib/features/market/close-offer";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  playerEndpoint(ROUTES.cancelListing, cancelListing),
);
