import { findSuspicions } from "@/lib/admin/moderation/suspicions";
import { endpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.getFlags, ({ site, catalog }) => findSuspicions(site.db, catalog, site.now())),
);
