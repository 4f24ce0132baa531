import { declareCapabilities } from "@/lib/modules/skyblock/link/capabilities";
import { PLUGIN_ROUTES } from "@/lib/modules/skyblock/link/plugin-routes";
import { endpoint, serveModule } from "@/module-kit/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serveModule(
  "skyblock",
  endpoint(PLUGIN_ROUTES.declareSkyblockCapabilities, ({ site, caller, input }) =>
    declareCapabilities(site, caller.actor, input),
  ),
);
