import { StandingLabel, TONES } from "@/components/modules/durability/standing";
import { verdictOf, type DurabilityServer } from "@/lib/modules/durability/overview";
import type { SyncReport } from "@/lib/modules/durability/protocol";
import { pageContext } from "@/module-kit/pages";
import { ActionForm, DialogButton, Notice, State, SubmitButton, type Tone } from "@/module-kit/ui";
import { forgetItems, sendRulesAgain } from "./actions";
import { HandEdit } from "./hand-edit";
import { RuleTable } from "./rule-table";

const FILE_TONES: Record<SyncReport["file"], Tone> = {
  ...{ applied: "good", edited: "bad", failed: "bad", not_allowed: "warning" },
  ...{ observed: "off", missing: "off", no_access: "off" },
};

const EXPLAINED = [
  "silent",
  "old_bridge",
  "behind",
  "waiting",
  "no_mod",
  "not_allowed",
  "differs",
  "unknown",
] as const;

export async function ServerPanel({
  server,
  live,
}: {
  server: DurabilityServer;
  live: string | undefined;
}) {
  const { t, when } = await pageContext();
  const { id, name, standing, report, edit, reportedAt, itemCount } = server;
  const explained = EXPLAINED.find((one) => one === standing);
  const count = (verdict: string) =>
    report?.rules.filter((rule) => verdictOf(rule) === verdict).length ?? 0;
  const counts = {
    confirmed: count("confirmed"),
    differs: count("differs"),
    unknown: count("unknown"),
  };
  const gameTone = counts.differs > 0 ? "bad" : counts.unknown > 0 ? "warning" : "good";
  return (
    <section aria-label={name} className="panel grid grid-cols-1 gap-4 p-4 sm:p-5">
      <header className="flex flex-wrap items-center gap-x-4 gap-y-1">
        <h2 className="font-sans text-lg font-extrabold wrap-anywhere">{name}</h2>
        <p role="status" className="mr-auto flex text-sm font-bold">
          <StandingLabel standing={standing} />
        </p>
        {reportedAt && (
          <p className="text-xs text-muted">
            {t(server.isInContact ? "durability.servers.reported" : "durability.servers.away", {
              date: when(reportedAt),
            })}
          </p>
        )}
      </header>
      {report && (
        <dl className="grid grid-cols-1 gap-4 sm:grid-cols-3">
          <State
            label={t("durability.servers.file")}
            tone={FILE_TONES[report.file]}
            text={t(`durability.file.${report.file}`)}
          >
            {report.detail || t(`durability.fileHint.${report.file}`)}
          </State>
          {report.game === "read" ? (
            <State
              label={t("durability.servers.rules")}
              tone={gameTone}
              text={t("durability.servers.confirmed", counts)}
            >
              {gameTone !== "good" && t("durability.servers.others", counts)}
            </State>
          ) : (
            <State
              label={t("durability.servers.rules")}
              tone={TONES[report.game]}
              text={t(`durability.standing.${report.game}`)}
            />
          )}
          <State
            label={t("durability.items.title")}
            tone={itemCount > 0 ? "good" : "off"}
            text={t("durability.servers.items", { count: itemCount })}
          />
        </dl>
      )}
      {explained && (
        <ul>
          <Notice tone={TONES[explained]}>{t(`durability.explain.${explained}`)}</Notice>
        </ul>
      )}
      {edit && <HandEdit id={id} edit={edit} live={live} />}
      {report && report.rules.length > 0 && <RuleTable rules={report.rules} />}
      <div className="flex flex-wrap gap-2 empty:hidden">
        {report && report.game !== "idle" && report.game !== "not_allowed" && (
          <ActionForm action={sendRulesAgain} className="flex flex-wrap gap-2">
            <SubmitButton
              name="id"
              value={id}
              className={counts.differs > 0 ? "button-primary" : ""}
            >
              {t("durability.servers.sendAgain")}
            </SubmitButton>
          </ActionForm>
        )}
        {itemCount > 0 && (
          <DialogButton
            text={t("durability.servers.forget")}
            title={t("durability.servers.forget")}
          >
            <ActionForm action={forgetItems} done={t("durability.servers.forgotten")}>
              <p className="text-muted">{t("durability.servers.forgetHint")}</p>
              <SubmitButton name="id" value={id} className="button-danger">
                {t("durability.servers.forget")}
              </SubmitButton>
            </ActionForm>
          </DialogButton>
        )}
      </div>
    </section>
  );
}
