import { endpoint, playerEndpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { setWish, wishlistOf } from "@/lib/features/market/wishlist";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.getWishlist, async ({ site, player }) => ({
    assets: await wishlistOf(site.db, player),
  })),
  playerEndpoint(ROUTES.setWish, setWish),
);
