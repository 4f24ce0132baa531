import { currencyReport } from "@/lib/admin/dashboard/economy";
import { endpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { parseInput } from "@/lib/platform/base/parse-input";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.getEconomy, ({ site, catalog, input }) => {
    const { currency } = parseInput(ROUTES.getEconomy.query, input);
    return currencyReport(site.db, catalog, site.now(), currency);
  }),
);
