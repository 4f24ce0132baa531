import { discardDraft } from "@/lib/admin/publishing/drafts/team-drafts";
import { discardRequest } from "@/lib/admin/publishing/requests";
import { adminRoute } from "@/lib/api/admin-route";
import { readJson } from "@/lib/api/read-json";
import { parseInput } from "@/lib/platform/base/parse-input";

export const POST = adminRoute(async ({ site, actor, request }) => {
  await discardDraft(site, actor, parseInput(discardRequest, await readJson(request)));
  return {};
});
