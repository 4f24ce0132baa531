import { listDrafts } from "@/lib/admin/publishing/drafts/team-drafts";
import { adminRoute } from "@/lib/api/admin-route";

export const GET = adminRoute(({ site, actor }) => listDrafts(site.db, actor));
