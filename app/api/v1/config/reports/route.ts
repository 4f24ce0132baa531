import { endpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { takeReport } from "@/lib/tcg-plugin/mirror/first-contact";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.reportConfig, ({ site, caller, input }) => takeReport(site, caller.actor, input)),
);
