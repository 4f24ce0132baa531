import { endpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { describePlayer } from "@/lib/link/game-commands/describe-player";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.getPlayer, ({ site, player }) => describePlayer(site.db, player)),
);
