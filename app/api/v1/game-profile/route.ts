import { endpoint, serve } from "@/lib/api/serve";
import { activeModules } from "@/lib/extension/switches";
import { gameProfileOf } from "@/lib/game/game-profile";
import { ROUTES } from "@/lib/protocol/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.getGameProfile, ({ site, catalog }) => {
    const modules = activeModules(site.db).map(({ id }) => id);
    return Promise.resolve({ ...gameProfileOf(catalog), ...(modules.length > 0 && { modules }) });
  }),
);
