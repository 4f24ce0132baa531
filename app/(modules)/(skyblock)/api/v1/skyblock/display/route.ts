import { DISPLAY_ROUTES } from "@/lib/modules/skyblock/display/protocol";
import { readDisplay } from "@/lib/modules/skyblock/display/read-display";
import { endpoint, serveModule } from "@/module-kit/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serveModule(
  "skyblock",
  endpoint(DISPLAY_ROUTES.getSkyblockDisplay, ({ site, caller, input }) =>
    readDisplay(site, caller.actor, input),
  ),
);
