import { RANKING_ROUTES, readRanking } from "@/lib/modules/skyblock/rankings/route";
import { endpoint, serveModule } from "@/module-kit/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serveModule(
  "skyblock",
  endpoint(RANKING_ROUTES.getSkyblockRanking, ({ site, input }) => readRanking(site, input)),
);
