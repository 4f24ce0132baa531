import { DURABILITY_ROUTES } from "@/lib/modules/durability/protocol";
import { recordSync } from "@/lib/modules/durability/sync";
import { endpoint, serveModule } from "@/module-kit/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serveModule(
  "durability",
  endpoint(DURABILITY_ROUTES.reportDurability, ({ site, caller, input }) =>
    recordSync(site, caller.actor, input),
  ),
);
