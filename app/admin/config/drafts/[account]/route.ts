import { readDraft } from "@/lib/admin/publishing/drafts/team-drafts";
import { draftOwner } from "@/lib/admin/publishing/requests";
import { adminRoute } from "@/lib/api/admin-route";
import { parseInput } from "@/lib/platform/base/parse-input";

export const GET = adminRoute(({ site, actor, params }) =>
  readDraft(site.db, actor, parseInput(draftOwner, params).account),
);
