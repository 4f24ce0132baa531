import { claimGoods } from "@/lib/modules/goods/custody/claim";
import { GOODS_ROUTES } from "@/lib/modules/goods/protocol";
import { playerEndpoint, serveModule } from "@/module-kit/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serveModule(
  "goods",
  playerEndpoint(GOODS_ROUTES.claimGoods, claimGoods),
);
