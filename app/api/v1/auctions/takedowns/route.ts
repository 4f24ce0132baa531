import { takeDownAuction } from "@/lib/admin/moderation/staff-actions";
import { endpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.takeDownAuction, ({ site, caller, input }) =>
    takeDownAuction(site, caller, input),
  ),
);
