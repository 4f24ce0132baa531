import { depositGoods } from "@/lib/modules/goods/custody/deposit";
import { GOODS_ROUTES } from "@/lib/modules/goods/protocol";
import { playerEndpoint, serveModule } from "@/module-kit/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serveModule(
  "goods",
  playerEndpoint(GOODS_ROUTES.depositGoods, depositGoods),
);
