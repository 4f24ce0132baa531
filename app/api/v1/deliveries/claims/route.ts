import { endpoint, serve } from "@/lib/api/serve";
import { claimDeliveries } from "@/lib/deliveries/claim";
import { ROUTES } from "@/lib/protocol/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.claimDeliveries, ({ site, caller, input, hungUp, keyHash }) =>
    claimDeliveries(site, caller.actor, input, hungUp, keyHash),
  ),
);
