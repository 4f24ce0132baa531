import { listDurabilityServers, summarise } from "@/lib/modules/durability/overview";
import { moduleAdminRoute } from "@/module-kit/pages";

export const GET = moduleAdminRoute("durability", async ({ site }) =>
  summarise(await listDurabilityServers(site)),
);
