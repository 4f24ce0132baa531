import { searchLog } from "@/lib/admin/moderation/log";
import { endpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { parseInput } from "@/lib/platform/base/parse-input";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.searchLog, ({ site, catalog, input }) =>
    searchLog(site.db, catalog, parseInput(ROUTES.searchLog.query, input)),
  ),
);
