import { endpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { recordEvents } from "@/lib/link/game-commands/record-events";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.recordEvents, ({ site, caller, input }) =>
    recordEvents(site, caller.actor, input),
  ),
);
