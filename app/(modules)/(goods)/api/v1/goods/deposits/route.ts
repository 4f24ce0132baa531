import { reportGoodsDeposits } from "@/lib/modules/goods/custody/report-deposits";
import { GOODS_ROUTES } from "@/lib/modules/goods/protocol";
import { endpoint, serveEvenIfOff } from "@/module-kit/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serveEvenIfOff(
  endpoint(GOODS_ROUTES.reportGoodsDeposits, ({ site, caller, input }) =>
    reportGoodsDeposits(site, caller.actor, input),
  ),
);
