import { Plus } from "lucide-react";
import { Checklist } from "@/components/servers/checklist";
import { KeepFresh } from "@/components/servers/keep-fresh";
import { KeyDialogHost } from "@/components/servers/key-dialog";
import { ServerCard } from "@/components/servers/server-card";
import { AddServerForm } from "@/components/servers/server-forms";
import { ServerLog } from "@/components/servers/server-log";
import { SetUpTable } from "@/components/servers/set-up-table";
import { AdminHeader } from "@/components/shell/admin-header";
import { pageContext } from "@/components/shell/page-context";
import { titled } from "@/components/shell/titled";
import { DialogButton } from "@/components/ui/dialog";
import { Messages } from "@/components/ui/messages";
import { positiveParam, type SearchParams } from "@/components/ui/search-params";
import { currentViewer, staffOrNotFound } from "@/lib/core/auth/adapter/viewer";
import { queueCounts } from "@/lib/core/deliveries/queries";
import { concernsOfModules } from "@/lib/core/module-api/concerns";
import { depositsHeldByModules } from "@/lib/core/module-api/held-deposits";
import { listServers } from "@/lib/link/servers/overview";
import { currentSite } from "@/lib/platform/site/site";

export const generateMetadata = titled("servers.title");

export default async function ServersPage({ searchParams }: { searchParams: SearchParams }) {
  await staffOrNotFound("admin");
  const { db, siteUrl } = currentSite();
  const [{ t, locale }, viewer, { version, servers }, queue, heldByModules] = await Promise.all([
    pageContext(),
    currentViewer(),
    listServers(db),
    queueCounts(db),
    depositsHeldByModules(db),
  ]);
  const concerns = await concernsOfModules(currentSite(), locale);
  const seenAtMs = servers.map(({ id, contact }) => [id, contact?.seenAt.getTime() ?? 0] as const);
  const addServer = (className: string) => (
    <DialogButton
      text={
        <>
          <Plus size={16} /> {t("servers.add")}
        </>
      }
      title={t("servers.add")}
      className={className}
    >
      <AddServerForm />
    </DialogButton>
  );
  return (
    <Messages only={["serverForms", "hosting"]}>
      <KeyDialogHost siteUrl={siteUrl} seenAtMs={Object.fromEntries(seenAtMs)}>
        <AdminHeader title={t("servers.title")} lead={t("servers.lead")} />
        <Checklist
          siteUrl={siteUrl}
          servers={servers}
          character={viewer?.player ?? null}
          addServer={addServer("button-primary")}
        />
        {servers.length > 0 && (
          <section className="grid grid-cols-1 gap-3">
            <div className="flex flex-wrap items-end justify-between gap-3">
              <div>
                <h2 className="font-sans text-lg font-extrabold">
                  {t("servers.count", { count: servers.length })}
                </h2>
                <p className="text-sm text-muted">
                  {t("servers.queue.waiting", { count: queue.waiting })}
                </p>
              </div>
              {addServer("")}
            </div>
            {servers.map((server) => (
              <ServerCard
                key={server.id}
                server={server}
                liveVersion={version}
                queue={queue.byServer.get(server.id)}
                heldByModules={heldByModules}
                concerns={concerns.filter(({ serverId }) => serverId === server.id)}
              />
            ))}
          </section>
        )}
        <SetUpTable />
        <ServerLog after={positiveParam.parse((await searchParams).after)} />
      </KeyDialogHost>
      <KeepFresh />
    </Messages>
  );
}
