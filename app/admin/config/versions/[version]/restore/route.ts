import { restoreVersion } from "@/lib/admin/publishing/publish-config";
import { restoreRequest } from "@/lib/admin/publishing/requests";
import { adminRoute } from "@/lib/api/admin-route";
import { readJson } from "@/lib/api/read-json";
import { parseInput } from "@/lib/platform/base/parse-input";

export const POST = adminRoute(async ({ site, actor, request, params }) => {
  const body = parseInput(restoreRequest.omit({ version: true }), await readJson(request));
  const { version } = parseInput(restoreRequest.pick({ version: true }), params);
  return restoreVersion(site, actor, { ...body, version });
});
