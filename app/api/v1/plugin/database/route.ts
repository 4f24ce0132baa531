import { endpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { findCopyRequest, receiveCopy } from "@/lib/tcg-plugin/mirror/sources/bridge-copy";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.getCopyRequest, ({ site, caller }) => findCopyRequest(site, caller.actor)),
  endpoint(ROUTES.sendDatabaseCopy, ({ site, caller, input }) =>
    receiveCopy(site, caller.actor, input),
  ),
);
