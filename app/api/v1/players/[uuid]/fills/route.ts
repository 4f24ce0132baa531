import { playerEndpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { fillOrders } from "@/lib/features/market/fill-orders";

export const { GET, POST, PUT, PATCH, DELETE } = serve(playerEndpoint(ROUTES.fill, fillOrders));
