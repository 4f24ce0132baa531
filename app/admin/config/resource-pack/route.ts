import { buildResourcePack } from "@/lib/admin/import-export/resource-pack";
import { adminRoute } from "@/lib/api/admin-route";
import { NO_STORE } from "@/lib/api/problem";

export const POST = adminRoute(async ({ site, actor }) => {
  const { zip, sha1 } = await buildResourcePack(site, actor);
  return new Response(new Uint8Array(zip), {
    headers: { ...NO_STORE, "content-type": "application/zip", "x-sha1": sha1 },
  });
});
