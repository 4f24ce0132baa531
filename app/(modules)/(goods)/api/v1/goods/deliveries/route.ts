import { claimGoodsDeliveries } from "@/lib/modules/goods/custody/hand-over";
import { GOODS_ROUTES } from "@/lib/modules/goods/protocol";
import { endpoint, serveModule } from "@/module-kit/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serveModule(
  "goods",
  endpoint(GOODS_ROUTES.claimGoodsDeliveries, ({ site, caller, input, keyHash, hungUp }) =>
    claimGoodsDeliveries(site, caller.actor, input, { keyHash, hungUp }),
  ),
);
