import { adminRoute } from "@/lib/api/admin-route";
import { readJson } from "@/lib/api/read-json";
import { parseInput } from "@/lib/base/parse-input";
import { draftRequest, MAX_DRAFT_MB } from "@/lib/publishing/requests";
import { reviewDraft } from "@/lib/publishing/review-config";

export const POST = adminRoute(async ({ site, request }) =>
  reviewDraft(site.db, parseInput(draftRequest, await readJson(request, MAX_DRAFT_MB)), site.now()),
);
