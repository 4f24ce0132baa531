import { endpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { createLoginLink } from "@/lib/core/auth/login-links";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.createLoginLink, ({ site, caller, player }) =>
    createLoginLink(site, caller.actor, player),
  ),
);
