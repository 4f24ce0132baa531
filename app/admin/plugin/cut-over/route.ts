import { adminRoute } from "@/lib/api/admin-route";
import { progressResponse } from "@/lib/api/progress-response";
import { readJson } from "@/lib/api/read-json";
import { cutOver } from "@/lib/tcg-plugin/mirror/cut-over";

export const POST = adminRoute(async ({ site, actor, request }) => {
  const choices = await readJson(request);
  return progressResponse(
    "making the cut-over",
    async (onProgress) => ({ value: await cutOver(site, actor, choices, onProgress) }),
    { goesOnAlone: true },
  );
});
