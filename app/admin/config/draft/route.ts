import { ownDraftUnless, saveDraft } from "@/lib/admin/publishing/drafts/own-draft";
import { revisionName, saveRequest } from "@/lib/admin/publishing/requests";
import { adminRoute } from "@/lib/api/admin-route";
import { readJson } from "@/lib/api/read-json";
import { MAX_DRAFT_MEGABYTES } from "@/lib/platform/base/limits";
import { parseInput } from "@/lib/platform/base/parse-input";

export const GET = adminRoute(({ site, actor, request }) => {
  const known = new URL(request.url).searchParams.get("known") ?? "";
  return ownDraftUnless(site.db, actor, parseInput(revisionName, known));
});

export const POST = adminRoute(async ({ site, actor, request }) =>
  saveDraft(site, actor, parseInput(saveRequest, await readJson(request, MAX_DRAFT_MEGABYTES))),
);
