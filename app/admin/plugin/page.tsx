import { CutOverSection } from "@/components/player-import/cut-over-section";
import { ColumnsForm } from "@/components/plugin/columns-form";
import { MirrorStatus } from "@/components/plugin/mirror-status";
import { ModeChoice } from "@/components/plugin/mode-choice";
import { pluginPath, STEPS } from "@/components/plugin/paths";
import { PluginServers } from "@/components/plugin/plugin-servers";
import { SourceForm } from "@/components/plugin/source-form";
import { AdminHeader } from "@/components/shell/admin-header";
import { pageContext } from "@/components/shell/page-context";
import { titled } from "@/components/shell/titled";
import { Link } from "@/components/ui/link";
import { Messages } from "@/components/ui/messages";
import { Section } from "@/components/ui/page";
import type { SearchParams } from "@/components/ui/search-params";
import { staffOrNotFound } from "@/lib/core/auth/adapter/viewer";
import { siteMode } from "@/lib/platform/db/site-mode";
import { hasPlayed, listPluginServers } from "@/lib/tcg-plugin/mirror/first-contact";
import { describeLink } from "@/lib/tcg-plugin/mirror/queries";

export const generateMetadata = titled("plugin.title");

export default async function PluginPage({ searchParams }: { searchParams: SearchParams }) {
  await staffOrNotFound("admin");
  const [{ db, t }, query] = await Promise.all([pageContext(), searchParams]);
  const [mode, link, servers, played] = await Promise.all([
    siteMode(db),
    describeLink(db),
    listPluginServers(db),
    hasPlayed(db),
  ]);
  const goal = query.goal === "migrate" ? "migrate" : "mirror";
  const asked = STEPS.find((one) => one === query.step);
  const step = link ? (asked ?? (link.mapping ? undefined : "columns")) : "source";
  return (
    <Messages only={["pluginForms"]}>
      <AdminHeader title={t("plugin.title")} lead={t("plugin.lead")} />
      {mode !== "migrated" && (
        <>
          <PluginServers servers={servers} mode={mode} />
          <Section title={t("plugin.choice")}>
            <ModeChoice current={mode === "own" ? mode : goal} hasPlayed={played} />
          </Section>
        </>
      )}
      {mode === "mirror" && step && (
        <Section
          title={t(`plugin.${step}.title`)}
          lead={t(`plugin.${step}.lead`)}
          className="panel p-4 sm:p-5"
        >
          {link && step === "columns" ? (
            <ColumnsForm
              saved={link.mapping}
              everyMinutes={link.everyMinutes}
              next={pluginPath(goal)}
            />
          ) : (
            <SourceForm
              saved={link?.source}
              servers={servers.map(({ id, name }) => ({ id, name }))}
              next={pluginPath(goal, "columns")}
            />
          )}
          {link && (
            <Link
              href={pluginPath(goal, link.mapping || step === "source" ? undefined : "source")}
              className="link justify-self-start text-sm"
            >
              {t(
                link.mapping || step === "source" ? "plugin.cancel" : "plugin.status.changeSource",
              )}
            </Link>
          )}
        </Section>
      )}
      {link && !step && <MirrorStatus link={link} servers={servers} goal={goal} />}
      <CutOverSection isOffered={!step && goal === "migrate"} />
    </Messages>
  );
}
