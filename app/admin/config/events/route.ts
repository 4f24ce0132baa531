import { liveEvents } from "@/lib/admin/publishing/live-events";
import { adminRoute } from "@/lib/api/admin-route";

export const GET = adminRoute(({ site, actor }) => liveEvents(site, actor));
