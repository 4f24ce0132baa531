import { adminRoute } from "@/lib/api/admin-route";
import { pushSummary } from "@/lib/link/servers/overview";

export const GET = adminRoute(({ site }) => pushSummary(site.db));
