import { endpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { suggestPartners } from "@/lib/features/trades/suggest-partners";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.getPartners, async ({ site, catalog, player }) => ({
    rows: await suggestPartners(site.db, catalog, player),
  })),
);
