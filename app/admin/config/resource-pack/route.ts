import { buildResourcePack } from "@/lib/admin/import-export/resource-pack";
import { adminRoute } from "@/lib/api/admin-route";
import { NO_STORE } from "@/lib/api/problem";
import { progressResponse, wantsProgress } from "@/lib/api/progress-response";

export const POST = adminRoute(async ({ site, actor, request }) => {
  if (wantsProgress(request)) {
    return progressResponse("building the resource pack", async (onProgress) => {
      const { zip, sha1 } = await buildResourcePack(site, actor, onProgress);
      return { value: { sha1 }, file: zip };
    });
  }
  const { zip, sha1 } = await buildResourcePack(site, actor);
  return new Response(new Uint8Array(zip), {
    headers: { ...NO_STORE, "content-type": "application/zip", "x-sha1": sha1 },
  });
});
