import { redirect } from "next/navigation";
import { staffOrNotFound } from "@/lib/core/auth/adapter/viewer";
import { listServers } from "@/lib/link/servers/overview";
import { currentSite } from "@/lib/platform/site/site";

/** Until a game server has called, the checklist is where an admin is needed. */
export default async function AdminPage() {
  await staffOrNotFound("admin");
  const { servers } = await listServers(currentSite().db);
  redirect(servers.some(({ contact }) => contact) ? "/admin/config" : "/admin/servers");
}
