import { checkGoods } from "@/lib/modules/goods/custody/deposit";
import { GOODS_ROUTES } from "@/lib/modules/goods/protocol";
import { endpoint, serveModule } from "@/module-kit/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serveModule(
  "goods",
  endpoint(GOODS_ROUTES.checkGoods, ({ site, caller, player, input }) =>
    checkGoods(site, caller.actor, player, input),
  ),
);
