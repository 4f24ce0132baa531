import { restoreRequest } from "@/lib/admin/publishing/requests";
import { reviewRestore } from "@/lib/admin/publishing/review-config";
import { adminRoute } from "@/lib/api/admin-route";
import { parseInput } from "@/lib/platform/base/parse-input";

export const GET = adminRoute(({ site, request, params }) => {
  const base = new URL(request.url).searchParams.get("base");
  return reviewRestore(site.db, parseInput(restoreRequest, { ...params, base }), site.now());
});
