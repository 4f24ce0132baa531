import { goodsStatus } from "@/lib/modules/goods/custody/servers";
import { GOODS_ROUTES } from "@/lib/modules/goods/protocol";
import { endpoint, serveModule } from "@/module-kit/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serveModule(
  "goods",
  endpoint(GOODS_ROUTES.goodsStatus, ({ site, caller, input }) =>
    goodsStatus(site, caller.actor, input),
  ),
);
