import { endpoint, playerEndpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { requirePlayer } from "@/lib/core/players/queries";
import { titlesOf, wearTitle } from "@/lib/core/progression/titles";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.getTitles, async ({ site: { db }, catalog, player }) => {
    const [{ title: worn }, titles] = await Promise.all([
      requirePlayer(db, player),
      titlesOf(db, catalog, player),
    ]);
    return { rows: titles.map((title) => ({ ...title, worn: title.id === worn })) };
  }),
  playerEndpoint(ROUTES.wearTitle, wearTitle),
);
