import { awaitState } from "@/lib/modules/skyblock/link/state";
import { SKYBLOCK_ROUTES } from "@/lib/modules/skyblock/protocol";
import { endpoint, serveModule } from "@/module-kit/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serveModule(
  "skyblock",
  endpoint(SKYBLOCK_ROUTES.getSkyblockState, ({ site, caller, input, keyHash, hungUp }) =>
    awaitState(site, caller.actor, input, { keyHash, hungUp }),
  ),
);
