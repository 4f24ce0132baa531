import { searchLog } from "@/lib/admin/moderation/log";
import { endpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { parseInput } from "@/lib/platform/base/parse-input";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.getHistory, ({ site, catalog, player, input }) =>
    searchLog(site.db, catalog, {
      kind: "all",
      ...parseInput(ROUTES.getHistory.query, input),
      player,
    }),
  ),
);
