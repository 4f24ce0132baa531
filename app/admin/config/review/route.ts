import { draftRequest } from "@/lib/admin/publishing/requests";
import { reviewDraft } from "@/lib/admin/publishing/review-config";
import { adminRoute } from "@/lib/api/admin-route";
import { readJson } from "@/lib/api/read-json";
import { MAX_DRAFT_MEGABYTES } from "@/lib/platform/base/limits";
import { parseInput } from "@/lib/platform/base/parse-input";

export const POST = adminRoute(async ({ site, request }) =>
  reviewDraft(
    site.db,
    parseInput(draftRequest, await readJson(request, MAX_DRAFT_MEGABYTES)),
    site.now(),
  ),
);
