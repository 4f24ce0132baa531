import { redirect } from "next/navigation";
import { staffOrNotFound } from "@/lib/core/auth/adapter/viewer";
import { listServers } from "@/lib/link/servers/overview";
import { currentSite } from "@/lib/platform/site/site";

/**
 * Sends the admin to the set-up checklist until a game server has connected, and to the config
 * editor after that.
 */
export default async function AdminPage() {
  await staffOrNotFound("admin");
  const { servers } = await listServers(currentSite().db);
  redirect(servers.some(({ contact }) => contact) ? "/admin/config" : "/admin/servers");
}
