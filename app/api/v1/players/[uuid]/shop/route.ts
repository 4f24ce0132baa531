import { endpoint, playerEndpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { holdingsOf } from "@/lib/core/binder/queries";
import { buyFromShop } from "@/lib/features/shop/buy-from-shop";
import { shopShelves } from "@/lib/features/shop/rules";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.getShop, async ({ site, catalog, player }) => ({
    rows: shopShelves(catalog, await holdingsOf(site.db, player), site.now()),
  })),
  playerEndpoint(ROUTES.buyFromShop, buyFromShop),
);
