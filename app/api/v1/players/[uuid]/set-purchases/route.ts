import { playerEndpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { buySet } from "@/lib/link/finish-set/buy-set";

export const { GET, POST, PUT, PATCH, DELETE } = serve(playerEndpoint(ROUTES.buySet, buySet));
