import { endpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { activeModules } from "@/lib/core/module-api/switches";
import { gameProfileOf } from "@/lib/link/game-commands/game-profile";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.getGameProfile, ({ site, catalog }) => {
    const modules = activeModules(site.db).map(({ id }) => id);
    return Promise.resolve({ ...gameProfileOf(catalog), ...(modules.length > 0 && { modules }) });
  }),
);
