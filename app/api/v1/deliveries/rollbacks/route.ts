import { endpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { reportRollback } from "@/lib/link/game-commands/acknowledge-deliveries";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.reportRollback, ({ site, caller, input }) => reportRollback(site, caller, input)),
);
