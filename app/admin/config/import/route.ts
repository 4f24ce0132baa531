import { importFiles } from "@/lib/admin/import-export/import-files";
import { MAX_IMPORT_MEGABYTES } from "@/lib/admin/import-export/limits";
import { readImportForm } from "@/lib/admin/import-export/requests";
import { adminRoute } from "@/lib/api/admin-route";
import { progressResponse, wantsProgress } from "@/lib/api/progress-response";
import { readBody } from "@/lib/api/read-json";
import { MAX_DRAFT_MEGABYTES } from "@/lib/platform/base/limits";

export const POST = adminRoute(async ({ site, actor, request }) => {
  const body = await readBody(request, MAX_IMPORT_MEGABYTES + MAX_DRAFT_MEGABYTES);
  const form = await readImportForm(body, request.headers.get("content-type") ?? "");
  if (!wantsProgress(request)) return importFiles(site, actor, form);
  return progressResponse("importing files", async (onProgress) => ({
    value: await importFiles(site, actor, form, onProgress),
  }));
});
