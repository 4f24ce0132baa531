import { recordStatus } from "@/lib/modules/skyblock/link/status";
import { SKYBLOCK_ROUTES } from "@/lib/modules/skyblock/protocol";
import { endpoint, serveModule } from "@/module-kit/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serveModule(
  "skyblock",
  endpoint(SKYBLOCK_ROUTES.skyblockStatus, ({ site, caller, input }) =>
    recordStatus(site, caller.actor, input),
  ),
);
