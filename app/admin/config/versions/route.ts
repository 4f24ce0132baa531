import { listVersions } from "@/lib/admin/publishing/list-versions";
import { publishConfig } from "@/lib/admin/publishing/publish-config";
import { draftRequest, versionNumber } from "@/lib/admin/publishing/requests";
import { adminRoute } from "@/lib/api/admin-route";
import { readJson } from "@/lib/api/read-json";
import { MAX_DRAFT_MEGABYTES } from "@/lib/platform/base/limits";
import { parseInput } from "@/lib/platform/base/parse-input";

export const GET = adminRoute(({ site, request }) => {
  const before = new URL(request.url).searchParams.get("before");
  return listVersions(site.db, before ? parseInput(versionNumber, before) : undefined);
});

export const POST = adminRoute(async ({ site, actor, request }) =>
  publishConfig(
    site,
    actor,
    parseInput(draftRequest, await readJson(request, MAX_DRAFT_MEGABYTES)),
  ),
);
