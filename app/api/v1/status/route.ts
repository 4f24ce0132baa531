import { endpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { requireServer } from "@/lib/core/deliveries/claim";
import { recordContact } from "@/lib/link/servers/contacts";
import { parseInput } from "@/lib/platform/base/parse-input";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.reportStatus, async ({ site, caller: { actor }, input }) => {
    requireServer(actor);
    await recordContact(site, actor.id, parseInput(ROUTES.reportStatus.body, input));
    return {};
  }),
);
