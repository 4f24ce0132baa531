import { ServerPanel } from "@/components/modules/durability/admin/server-panel";
import { listDurabilityServers } from "@/lib/modules/durability/overview";
import { FILE_NAME } from "@/lib/modules/durability/settings";
import {
  AdminHeader,
  currentSite,
  moduleOrNotFound,
  moduleTitle,
  pageContext,
  staffOrNotFound,
} from "@/module-kit/pages";
import { liveModuleFile } from "@/module-kit/site";
import { EmptyState, KeepFresh, Link } from "@/module-kit/ui";

export const generateMetadata = moduleTitle("durability");

export default async function DurabilityPage() {
  moduleOrNotFound("durability");
  await staffOrNotFound("admin");
  const { db, t } = await pageContext();
  const [servers, live] = await Promise.all([
    listDurabilityServers(currentSite()),
    liveModuleFile(db, FILE_NAME),
  ]);
  return (
    <>
      <KeepFresh />
      <AdminHeader title={t("durability.module.name")} lead={t("durability.servers.lead")} />
      <div className="flex flex-wrap gap-2">
        <Link href="/admin/config?section=durability" className="button button-primary">
          {t("durability.servers.edit")}
        </Link>
        <Link href="/admin/config?section=history" className="button">
          {t("editor.section.history")}
        </Link>
      </div>
      {servers.length === 0 && (
        <EmptyState title={t("durability.servers.none")} lead={t("durability.servers.noneHint")}>
          <Link href="/admin/servers" className="button">
            {t("shell.servers")}
          </Link>
        </EmptyState>
      )}
      {servers.map((server) => (
        <ServerPanel key={server.id} server={server} live={live} />
      ))}
    </>
  );
}
