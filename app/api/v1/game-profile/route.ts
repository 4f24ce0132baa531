import { endpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { activeModules } from "@/lib/core/module-api/switches";
import { gameProfileWith } from "@/lib/link/game-commands/game-profile";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.getGameProfile, ({ site, catalog }) =>
    Promise.resolve(gameProfileWith(activeModules(site.db), catalog)),
  ),
);
