import { closeWar } from "@/lib/modules/skyblock/war/commands";
import { WAR_ROUTES } from "@/lib/modules/skyblock/war/routes";
import { endpoint, serveModule } from "@/module-kit/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serveModule(
  "skyblock",
  endpoint(WAR_ROUTES.closeSkyblockWar, ({ site, caller, input }) => closeWar(site, caller, input)),
);
