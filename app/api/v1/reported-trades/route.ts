import { recordReportedTrades } from "@/lib/admin/moderation/reported-trades";
import { endpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.reportTrades, ({ site, caller, input }) =>
    recordReportedTrades(site, caller.actor, input),
  ),
);
