import { endpoint } from "@/lib/api/serve";
import { serveModule } from "@/lib/api/serve-module";
import { recordItems } from "@/lib/modules/durability/items";
import { DURABILITY_ROUTES } from "@/lib/modules/durability/protocol";

export const { GET, POST, PUT, PATCH, DELETE } = serveModule(
  "durability",
  endpoint(DURABILITY_ROUTES.reportDurableItems, ({ site, caller, input }) =>
    recordItems(site, caller.actor, input),
  ),
);
