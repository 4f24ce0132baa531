import { moduleAdminRoute } from "@/lib/api/module-admin-route";
import { listItems } from "@/lib/modules/durability/items";

export const GET = moduleAdminRoute("durability", ({ site }) => listItems(site.db));
