import { versionNumber } from "@/lib/admin/publishing/requests";
import { adminRoute } from "@/lib/api/admin-route";
import { versionChanges } from "@/lib/content/config/history";
import { parseInput } from "@/lib/platform/base/parse-input";

export const GET = adminRoute(({ site, params }) =>
  versionChanges(site.db, parseInput(versionNumber, params.version)),
);
