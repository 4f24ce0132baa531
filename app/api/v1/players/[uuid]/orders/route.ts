import { playerEndpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { placeOrder } from "@/lib/features/market/place-order";

export const { GET, POST, PUT, PATCH, DELETE } = serve(playerEndpoint(ROUTES.order, placeOrder));
