import { moduleAdminRoute } from "@/lib/api/module-admin-route";
import { listDurabilityServers, summarise } from "@/lib/modules/durability/overview";

export const GET = moduleAdminRoute("durability", async ({ site }) =>
  summarise(await listDurabilityServers(site)),
);
