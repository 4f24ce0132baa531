import { endpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { setPlanQuery } from "@/lib/contracts/protocol/sets";
import { planSet } from "@/lib/link/finish-set/plan-set";
import { parseInput } from "@/lib/platform/base/parse-input";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.getSetPlan, ({ site, catalog, player, input }) =>
    planSet(site.db, catalog, site.now(), { ...parseInput(setPlanQuery, input), player }),
  ),
);
