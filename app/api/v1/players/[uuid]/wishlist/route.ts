import { endpoint, playerEndpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { setWish, wishlistAnswer, wishlistOf } from "@/lib/features/market/wishlist";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.getWishlist, async ({ site, catalog, player }) =>
    wishlistAnswer(await wishlistOf(site.db, catalog, player)),
  ),
  playerEndpoint(ROUTES.setWish, setWish),
);
