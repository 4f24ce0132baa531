import { endpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { acknowledgeDeliveries } from "@/lib/link/game-commands/acknowledge-deliveries";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.acknowledgeDeliveries, ({ site, caller, input }) =>
    acknowledgeDeliveries(site, caller.actor, input),
  ),
);
