import { importFiles } from "@/lib/admin/import-export/import-files";
import { MAX_IMPORT_MEGABYTES } from "@/lib/admin/import-export/limits";
import { readImportForm } from "@/lib/admin/import-export/requests";
import { adminRoute } from "@/lib/api/admin-route";
import { readBody } from "@/lib/api/read-json";
import { MAX_DRAFT_MEGABYTES } from "@/lib/platform/base/limits";

export const POST = adminRoute(async ({ site, actor, request }) => {
  const body = await readBody(request, MAX_IMPORT_MEGABYTES + MAX_DRAFT_MEGABYTES);
  const form = await readImportForm(body, request.headers.get("content-type") ?? "");
  return importFiles(site, actor, form);
});
