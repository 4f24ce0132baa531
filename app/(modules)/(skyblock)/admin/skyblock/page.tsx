import { Distribution } from "@/components/modules/skyblock/admin/distribution";
import { Economy } from "@/components/modules/skyblock/admin/economy";
import { Limits } from "@/components/modules/skyblock/admin/limits";
import { ServerPanel } from "@/components/modules/skyblock/admin/server-panel";
import { Troubles } from "@/components/modules/skyblock/admin/troubles";
import { listSkyServers } from "@/lib/modules/skyblock/admin/servers";
import { loadSky } from "@/lib/modules/skyblock/store/sky";
import {
  AdminHeader,
  currentSite,
  Messages,
  moduleOrNotFound,
  moduleTitle,
  pageContext,
  staffOrNotFound,
} from "@/module-kit/pages";
import { EmptyState, KeepFresh, Link, Section } from "@/module-kit/ui";

export const generateMetadata = moduleTitle("skyblock");

export default async function AdminSkyblockPage() {
  moduleOrNotFound("skyblock");
  await staffOrNotFound("admin");
  const { db, now, t } = await pageContext();
  const [servers, sky] = await Promise.all([listSkyServers(currentSite()), loadSky(db, now)]);
  const host = servers.find(({ isHost }) => isHost);
  return (
    <Messages only={["skyblock"]}>
      <KeepFresh />
      <AdminHeader title={t("skyblock.module.name")} lead={t("skyblock.admin.lead")} />
      <div className="flex flex-wrap gap-2">
        <Link href="/admin/config?section=skyblock" className="button button-primary">
          {t("skyblock.admin.edit")}
        </Link>
        <Link href="/staff/skyblock" className="button">
          {t("skyblock.admin.toStaff")}
        </Link>
      </div>
      <Section
        title={t("shell.servers")}
        lead={t(`skyblock.admin.host.${host ? "lead" : sky.hostId ? "gone" : "none"}`)}
      >
        {servers.length === 0 && (
          <EmptyState title={t("skyblock.admin.noServer")} lead={t("skyblock.admin.noServerHint")}>
            <Link href="/admin/servers" className="button">
              {t("servers.add")}
            </Link>
          </EmptyState>
        )}
        {servers.map((server) => (
          <ServerPanel key={server.id} server={server} hasIslands={sky.isLayoutFrozen} />
        ))}
      </Section>
      <Troubles />
      <Economy sky={sky} />
      <Distribution settings={sky.settings} />
      <Limits hasWorldGuard={host?.hasWorldGuard ?? false} capabilities={sky.capabilities} />
    </Messages>
  );
}
