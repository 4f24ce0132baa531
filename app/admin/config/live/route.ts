import { adminRoute } from "@/lib/api/admin-route";
import { parseInput } from "@/lib/base/parse-input";
import { newerThan } from "@/lib/config/history";
import { versionNumber } from "@/lib/publishing/requests";

export const GET = adminRoute(({ site, actor, request }) =>
  newerThan(
    site.db,
    parseInput(versionNumber, new URL(request.url).searchParams.get("known")),
    actor,
  ),
);
