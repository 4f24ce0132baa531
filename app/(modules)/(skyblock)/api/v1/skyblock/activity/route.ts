import { ACTIVITY_ROUTES } from "@/lib/modules/skyblock/activity/protocol";
import { recordReadings } from "@/lib/modules/skyblock/activity/record-readings";
import { endpoint, serveModule } from "@/module-kit/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serveModule(
  "skyblock",
  endpoint(ACTIVITY_ROUTES.reportSkyblockActivity, ({ site, caller, input }) =>
    recordReadings(site, caller.actor, input),
  ),
);
