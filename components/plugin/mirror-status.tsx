import { Notice, State } from "@/components/servers/state";
import { pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import { Section } from "@/components/ui/page";
import type { PluginServer } from "@/lib/tcg-plugin/mirror/first-contact";
import type { LinkView } from "@/lib/tcg-plugin/mirror/queries";
import { pluginPath, type Goal } from "./paths";
import { RefreshButton } from "./refresh-button";
import { SummaryView } from "./summary-view";

function placeOf({ source }: LinkView, servers: PluginServer[]): string | undefined {
  if (source.kind === "file") return source.path;
  if (source.kind === "bridge") return servers.find(({ id }) => id === source.server)?.name;
  return `${source.user}@${source.host}:${source.port}/${source.database}`;
}

interface Props {
  link: LinkView;
  servers: PluginServer[];
  goal: Goal;
}

export async function MirrorStatus({ link, servers, goal }: Props) {
  const { t, when } = await pageContext();
  const { source, mapping, fault, refreshedAt, everyMinutes, summary } = link;
  const tables = [...new Set(Object.values(mapping ?? {}).map(({ table }) => table))];
  return (
    <Section
      title={t("plugin.status.title")}
      lead={t("plugin.status.lead")}
      className="panel p-4 sm:p-5"
    >
      <dl className="grid grid-cols-1 gap-4 sm:grid-cols-3">
        <State
          label={t("plugin.status.source")}
          tone={fault ? "off" : "good"}
          text={t(`pluginForms.source.kinds.${source.kind}.title`)}
        >
          {placeOf(link, servers)}
          <Link href={pluginPath(goal, "source")} className="link">
            {t("plugin.status.changeSource")}
          </Link>
        </State>
        <State
          label={t("plugin.status.columns")}
          tone={fault === "mapping_outdated" ? "bad" : "good"}
          text={t("plugin.status.tables", { count: tables.length })}
        >
          {tables.join(", ")}
          <Link href={pluginPath(goal, "columns")} className="link">
            {t("plugin.status.changeColumns")}
          </Link>
        </State>
        <State
          label={t("plugin.status.refreshed")}
          tone={fault ? "bad" : refreshedAt ? "good" : "waiting"}
          text={refreshedAt ? when(refreshedAt) : t("plugin.status.never")}
        >
          {t("pluginForms.columns.minutes", { count: everyMinutes })}
        </State>
      </dl>
      {fault && (
        <ul>
          <Notice tone="bad">
            {t("plugin.status.failed")} {t(`failure.${fault}`)}
          </Notice>
        </ul>
      )}
      {summary && <SummaryView summary={summary} />}
      <div className="flex flex-wrap gap-2">
        <RefreshButton />
        <Link href="/leaderboards" className="button">
          {t("plugin.status.see")}
        </Link>
      </div>
    </Section>
  );
}
