import { MILESTONE_ROUTES, readMilestones } from "@/lib/modules/skyblock/milestones/route";
import { endpoint, serveModule } from "@/module-kit/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serveModule(
  "skyblock",
  endpoint(MILESTONE_ROUTES.getSkyblockMilestones, ({ site, input }) =>
    readMilestones(site, input),
  ),
);
