import { recordPluginEvents } from "@/lib/modules/skyblock/link/events";
import { PLUGIN_ROUTES } from "@/lib/modules/skyblock/link/plugin-routes";
import { endpoint, serveModule } from "@/module-kit/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serveModule(
  "skyblock",
  endpoint(PLUGIN_ROUTES.recordSkyblockEvents, ({ site, caller, input }) =>
    recordPluginEvents(site, caller.actor, input),
  ),
);
