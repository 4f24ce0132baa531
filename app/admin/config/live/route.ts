import { versionNumber } from "@/lib/admin/publishing/requests";
import { adminRoute } from "@/lib/api/admin-route";
import { newerThan } from "@/lib/content/config/history";
import { parseInput } from "@/lib/platform/base/parse-input";

export const GET = adminRoute(({ site, actor, request }) =>
  newerThan(
    site.db,
    parseInput(versionNumber, new URL(request.url).searchParams.get("known")),
    actor,
  ),
);
