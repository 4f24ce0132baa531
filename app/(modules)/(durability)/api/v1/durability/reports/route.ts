import { endpoint } from "@/lib/api/serve";
import { serveModule } from "@/lib/api/serve-module";
import { DURABILITY_ROUTES } from "@/lib/modules/durability/protocol";
import { recordSync } from "@/lib/modules/durability/sync";

export const { GET, POST, PUT, PATCH, DELETE } = serveModule(
  "durability",
  endpoint(DURABILITY_ROUTES.reportDurability, ({ site, caller, input }) =>
    recordSync(site, caller.actor, input),
  ),
);
