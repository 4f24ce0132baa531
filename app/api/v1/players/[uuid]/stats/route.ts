import { endpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { requirePlayer } from "@/lib/core/players/queries";
import { statsOf } from "@/lib/features/profiles/stats";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.getStats, async ({ site: { db }, catalog, player }) =>
    statsOf(db, catalog, await requirePlayer(db, player)),
  ),
);
