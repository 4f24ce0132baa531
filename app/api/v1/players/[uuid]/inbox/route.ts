import { endpoint, playerEndpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { markRead, readInbox } from "@/lib/core/inbox/inbox";
import { parseInput } from "@/lib/platform/base/parse-input";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.getInbox, ({ site, player, input }) =>
    readInbox(site.db, player, parseInput(ROUTES.getInbox.query, input).after),
  ),
  playerEndpoint(ROUTES.markRead, markRead),
);
