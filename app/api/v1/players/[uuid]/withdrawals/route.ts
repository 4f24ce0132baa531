import { playerEndpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { withdraw } from "@/lib/link/game-commands/custody";

export const { GET, POST, PUT, PATCH, DELETE } = serve(playerEndpoint(ROUTES.withdraw, withdraw));
