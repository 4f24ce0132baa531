import { recordItems } from "@/lib/modules/durability/items";
import { DURABILITY_ROUTES } from "@/lib/modules/durability/protocol";
import { endpoint, serveModule } from "@/module-kit/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serveModule(
  "durability",
  endpoint(DURABILITY_ROUTES.reportDurableItems, ({ site, caller, input }) =>
    recordItems(site, caller.actor, input),
  ),
);
