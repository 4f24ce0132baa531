import { endpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { pullConfig } from "@/lib/link/servers/pull";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.pullConfig, ({ site, caller, input, hungUp, keyHash }) =>
    pullConfig(site, caller.actor, input, hungUp, keyHash),
  ),
);
