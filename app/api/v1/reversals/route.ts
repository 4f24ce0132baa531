import { reverseOperation } from "@/lib/admin/moderation/reverse-operation";
import { endpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.reverse, ({ site, caller, input }) => reverseOperation(site, caller, input)),
);
