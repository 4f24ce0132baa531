import { runAction } from "@/lib/modules/skyblock/link/actions";
import { PLUGIN_ROUTES } from "@/lib/modules/skyblock/link/plugin-routes";
import { endpoint, serveModule } from "@/module-kit/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serveModule(
  "skyblock",
  endpoint(PLUGIN_ROUTES.runSkyblockAction, ({ site, caller, input }) =>
    runAction(site, caller, input),
  ),
);
