import { publishDraft } from "@/lib/admin/publishing/drafts/team-drafts";
import { teamPublishRequest } from "@/lib/admin/publishing/requests";
import { adminRoute } from "@/lib/api/admin-route";
import { readJson } from "@/lib/api/read-json";
import { parseInput } from "@/lib/platform/base/parse-input";

export const POST = adminRoute(async ({ site, actor, request }) =>
  publishDraft(site, actor, parseInput(teamPublishRequest, await readJson(request))),
);
