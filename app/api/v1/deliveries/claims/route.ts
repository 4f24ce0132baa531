import { endpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { claimDeliveries } from "@/lib/core/deliveries/claim";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.claimDeliveries, ({ site, caller, input, hungUp, keyHash }) =>
    claimDeliveries(site, caller.actor, input, hungUp, keyHash),
  ),
);
