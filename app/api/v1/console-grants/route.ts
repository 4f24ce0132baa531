import { endpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { recordConsoleGrant } from "@/lib/link/game-commands/console-grants";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.recordConsoleGrant, ({ site, caller, input }) =>
    recordConsoleGrant(site, caller.actor, input),
  ),
);
