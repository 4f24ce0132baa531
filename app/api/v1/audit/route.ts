import { readDeedsOnPlayers } from "@/lib/admin/moderation/audit-log";
import { endpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { parseInput } from "@/lib/platform/base/parse-input";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.getAuditLog, ({ site, input }) =>
    readDeedsOnPlayers(site.db, parseInput(ROUTES.getAuditLog.query, input)),
  ),
);
