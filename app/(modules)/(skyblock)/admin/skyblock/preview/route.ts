import { previewLevels } from "@/lib/modules/skyblock/admin/preview";
import { moduleAdminRoute, readJson } from "@/module-kit/pages";

export const POST = moduleAdminRoute("skyblock", async ({ site, actor, request }) =>
  previewLevels(site, actor, await readJson(request)),
);
