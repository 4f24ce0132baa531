import { exportConfig } from "@/lib/admin/import-export/export-config";
import { draftSchema } from "@/lib/admin/import-export/requests";
import { adminRoute } from "@/lib/api/admin-route";
import { NO_STORE } from "@/lib/api/problem";
import { readJson } from "@/lib/api/read-json";
import { MAX_DRAFT_MEGABYTES } from "@/lib/platform/base/limits";
import { parseInput } from "@/lib/platform/base/parse-input";

export const POST = adminRoute(async ({ site, actor, request }) => {
  const files = parseInput(draftSchema, await readJson(request, MAX_DRAFT_MEGABYTES));
  const chunks = await exportConfig(site, actor, files);
  // Streamed, since the pictures may be hundreds of megabytes.
  const zip = new ReadableStream<Uint8Array>({
    async pull(stream) {
      const next = await chunks.next();
      if (next.done) stream.close();
      else stream.enqueue(next.value);
    },
  });
  return new Response(zip, { headers: { ...NO_STORE, "content-type": "application/zip" } });
});
