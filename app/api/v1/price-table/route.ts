import { readPriceTable } from "@/lib/api/market-reads";
import { endpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.getPriceTable, readPriceTable),
);
