import { endpoint, serve } from "@/lib/api/serve";
import { serverCatalog } from "@/lib/content/catalog/game-language";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { placeholdersOf } from "@/lib/features/profiles/placeholders";
import { parseInput } from "@/lib/platform/base/parse-input";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.getPlaceholders, async ({ site, catalog, player, input }) => {
    const query = parseInput(ROUTES.getPlaceholders.query, input);
    return { values: await placeholdersOf(site.db, serverCatalog(catalog), player, query) };
  }),
);
