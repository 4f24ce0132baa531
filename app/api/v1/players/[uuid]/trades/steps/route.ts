import { playerEndpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { stepTrade } from "@/lib/features/trades/step-trade";

export const { GET, POST, PUT, PATCH, DELETE } = serve(playerEndpoint(ROUTES.stepTrade, stepTrade));
