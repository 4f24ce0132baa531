import { adminRoute } from "@/lib/api/admin-route";
import { progressResponse } from "@/lib/api/progress-response";
import { readJson } from "@/lib/api/read-json";
import { dryRunCutOver } from "@/lib/tcg-plugin/mirror/cut-over";

export const POST = adminRoute(async ({ site, actor, request }) => {
  const rules = await readJson(request);
  return progressResponse("trying the cut-over", async (onProgress) => ({
    value: await dryRunCutOver(site, actor, rules, onProgress),
  }));
});
