import { reportScans } from "@/lib/modules/skyblock/link/scans";
import { SKYBLOCK_ROUTES } from "@/lib/modules/skyblock/protocol";
import { endpoint, serveModule } from "@/module-kit/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serveModule(
  "skyblock",
  endpoint(SKYBLOCK_ROUTES.reportSkyblockScans, ({ site, caller, input }) =>
    reportScans(site, caller.actor, input),
  ),
);
