import { endpoint, serve } from "@/lib/api/serve";
import { serverCatalog } from "@/lib/content/catalog/game-language";
import { itemLookOf } from "@/lib/content/catalog/game-texts";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { parseInput } from "@/lib/platform/base/parse-input";
import { identifyImported } from "@/lib/tcg-plugin/player-import/imported-items";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.getImportedItem, async ({ site, catalog, input }) => {
    const { data } = parseInput(ROUTES.getImportedItem.query, input);
    const { id, asset } = await identifyImported(site.db, catalog, data);
    return { id, item: itemLookOf(serverCatalog(catalog), asset) };
  }),
);
