import { getGoodsItem } from "@/lib/modules/goods/custody/get-item";
import { GOODS_ROUTES } from "@/lib/modules/goods/protocol";
import { endpoint, serveModule } from "@/module-kit/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serveModule(
  "goods",
  endpoint(GOODS_ROUTES.getGoodsItem, ({ site, input }) => getGoodsItem(site.db, input)),
);
