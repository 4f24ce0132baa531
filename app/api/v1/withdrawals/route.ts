import { endpoint, serve } from "@/lib/api/serve";
import { serverCatalog } from "@/lib/content/catalog/game-language";
import { itemLookOf } from "@/lib/content/catalog/game-texts";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { assetMarked } from "@/lib/core/deliveries/withdrawals";
import { parseInput } from "@/lib/platform/base/parse-input";
import { Refusal } from "@/lib/platform/base/refusal";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.getMarkedItem, async ({ site, catalog, input }) => {
    const { id } = parseInput(ROUTES.getMarkedItem.query, input);
    const asset = await assetMarked(site.db, id);
    if (!asset) throw new Refusal("not_found", "No withdrawal has this id.");
    return { id, item: itemLookOf(serverCatalog(catalog), asset) };
  }),
);
