import { endpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { objectivesOf } from "@/lib/core/progression/objectives";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.getObjectives, async ({ site, catalog, player }) => ({
    rows: await objectivesOf(site.db, catalog, site.now(), player),
  })),
);
