import { listItems } from "@/lib/modules/durability/items";
import { moduleAdminRoute } from "@/module-kit/pages";

export const GET = moduleAdminRoute("durability", ({ site }) => listItems(site.db));
