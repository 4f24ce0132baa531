import { endpoint } from "@/lib/api/serve";
import { serveModule } from "@/lib/api/serve-module";
import { DURABILITY_ROUTES } from "@/lib/modules/durability/protocol";
import { findWanted } from "@/lib/modules/durability/sync";

export const { GET, POST, PUT, PATCH, DELETE } = serveModule(
  "durability",
  endpoint(DURABILITY_ROUTES.getDurability, ({ site, caller, input }) =>
    findWanted(site, caller.actor, input),
  ),
);
