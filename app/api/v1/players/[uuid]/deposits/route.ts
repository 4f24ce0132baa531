import { playerEndpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { deposit } from "@/lib/link/game-commands/custody";

export const { GET, POST, PUT, PATCH, DELETE } = serve(playerEndpoint(ROUTES.deposit, deposit));
