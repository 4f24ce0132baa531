import { reportWork } from "@/lib/modules/skyblock/link/reports";
import { SKYBLOCK_ROUTES } from "@/lib/modules/skyblock/protocol";
import { endpoint, serveModule } from "@/module-kit/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serveModule(
  "skyblock",
  endpoint(SKYBLOCK_ROUTES.reportSkyblockWork, ({ site, caller, input }) =>
    reportWork(site, caller.actor, input),
  ),
);
