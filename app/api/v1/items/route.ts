import { endpoint, serve } from "@/lib/api/serve";
import { catalogIn, serverLocale } from "@/lib/content/catalog/game-language";
import { itemLookOf } from "@/lib/content/catalog/game-texts";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { parseInput } from "@/lib/platform/base/parse-input";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.getItems, ({ catalog, input }) => {
    const { assets, language = serverLocale(catalog) } = parseInput(ROUTES.getItems.query, input);
    const worded = catalogIn(catalog, language);
    return Promise.resolve({ rows: assets.map((asset) => itemLookOf(worded, asset)) });
  }),
);
