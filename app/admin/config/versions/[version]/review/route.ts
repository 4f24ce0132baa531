import { adminRoute } from "@/lib/api/admin-route";
import { parseInput } from "@/lib/base/parse-input";
import { restoreRequest } from "@/lib/publishing/requests";
import { reviewRestore } from "@/lib/publishing/review-config";

export const GET = adminRoute(({ site, request, params }) => {
  const base = new URL(request.url).searchParams.get("base");
  return reviewRestore(site.db, parseInput(restoreRequest, { ...params, base }), site.now());
});
