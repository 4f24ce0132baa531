import { playerEndpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { grantAsset } from "@/lib/link/game-commands/grant-asset";

export const { GET, POST, PUT, PATCH, DELETE } = serve(playerEndpoint(ROUTES.grant, grantAsset));
