import { DURABILITY_ROUTES } from "@/lib/modules/durability/protocol";
import { findWanted } from "@/lib/modules/durability/sync";
import { endpoint, serveModule } from "@/module-kit/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serveModule(
  "durability",
  endpoint(DURABILITY_ROUTES.getDurability, ({ site, caller, input }) =>
    findWanted(site, caller.actor, input),
  ),
);
