import { playerEndpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { followMenu } from "@/lib/link/game-commands/menus/follow-menu";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  playerEndpoint(ROUTES.followMenu, followMenu),
);
