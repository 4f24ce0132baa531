import { endpoint, serve } from "@/lib/api/serve";
import { itemLookOf } from "@/lib/content/catalog/game-texts";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { parseInput } from "@/lib/platform/base/parse-input";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.getItems, ({ catalog, input }) => {
    const { assets } = parseInput(ROUTES.getItems.query, input);
    return Promise.resolve({ rows: assets.map((asset) => itemLookOf(catalog, asset)) });
  }),
);
