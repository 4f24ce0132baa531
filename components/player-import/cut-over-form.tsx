"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useState, useTransition, type FormEvent } from "react";
import { callLongRoute } from "@/components/ui/call-long-route";
import { Failure } from "@/components/ui/failure";
import { Checkbox, SelectField } from "@/components/ui/fields";
import { WorkProgress } from "@/components/ui/work-progress";
import type { FailureCode } from "@/lib/platform/base/attempt";
import type { DryRun } from "@/lib/tcg-plugin/mirror/cut-over";
import type { ItemMark } from "@/lib/tcg-plugin/player-import/item-mark";
import { DESTINATIONS, type Destination } from "@/lib/tcg-plugin/player-import/report";
import { REPEAT_RULES, type RepeatRule } from "@/lib/tcg-plugin/player-import/rows";
import { MarkFields } from "./mark-fields";
import { LeftOutView, ProblemsView, TotalsView } from "./report-view";

function CopiesChoice({
  value,
  onChange,
}: {
  value: Destination;
  onChange: (to: Destination) => void;
}) {
  const t = useTranslations("migration.copies");
  return (
    <fieldset className="grid grid-cols-1 gap-2 sm:grid-cols-2">
      <legend className="mb-1 text-sm font-bold">{t("legend")}</legend>
      {DESTINATIONS.map((place) => (
        <label
          key={place}
          className="flex cursor-pointer items-start gap-2.5 rounded-lg border border-seam bg-night p-3 has-checked:border-accent"
        >
          <input
            type="radio"
            name="copies"
            className="mt-1 size-4 shrink-0"
            checked={value === place}
            onChange={() => onChange(place)}
          />
          <span className="grid gap-0.5">
            <span className="font-bold">{t(place)}</span>
            <span className="text-sm text-muted">{t(`${place}Hint`)}</span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

interface Rules {
  repeats: RepeatRule | undefined;
  round: boolean;
}

export function CutOverForm({ savedMark }: { savedMark: ItemMark }) {
  const t = useTranslations("migration");
  const [copies, setCopies] = useState<Destination>("vault");
  const [mark, setMark] = useState(savedMark);
  const [rules, setRules] = useState<Rules>({ repeats: undefined, round: false });
  const { repeats, round } = rules;
  const [report, setReport] = useState<DryRun>();
  const [failure, setFailure] = useState<FailureCode | "maybe_running">();
  const router = useRouter();
  const [percent, setPercent] = useState(0);
  const [isReading, startReading] = useTransition();
  const [isMigrating, startMigrating] = useTransition();
  const problems = report ? report.errors.rows + report.unknown.rows : 0;

  function read(chosen: Rules) {
    setRules(chosen);
    setFailure(undefined);
    setPercent(0);
    startReading(async () => {
      const result = await callLongRoute<DryRun>("/admin/plugin/dry-run", chosen, setPercent);
      setReport(result.ok ? result.value.value : undefined);
      if (!result.ok) setFailure(result.code);
    });
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    if (!report) return;
    const request = { copies, ...rules, fingerprint: report.fingerprint, leaveOut: problems > 0 };
    setFailure(undefined);
    setPercent(0);
    startMigrating(async () => {
      const choices = { ...request, ...(copies === "game" && { mark }) };
      const result = await callLongRoute("/admin/plugin/cut-over", choices, setPercent);
      if (result.ok) return startMigrating(() => router.refresh());
      setFailure(result.code === "network_error" ? "maybe_running" : result.code);
      if (result.code === "plugin_data_changed") setReport(undefined);
    });
  }

  return (
    <form onSubmit={submit}>
      <fieldset disabled={isMigrating} className="grid min-w-0 grid-cols-1 gap-4">
        <p className="text-sm">{t("before")}</p>
        <CopiesChoice value={copies} onChange={setCopies} />
        {copies === "game" && <MarkFields mark={mark} onChange={setMark} />}
        <div className="flex flex-wrap items-center gap-3">
          <button
            type="button"
            className={`button ${report ? "" : "button-primary"}`}
            aria-busy={isReading}
            onClick={() => isReading || read(rules)}
          >
            {t("dryRun")}
          </button>
          <p role="status" className="text-sm text-muted">
            {isReading ? t("running") : report && t("result")}
          </p>
        </div>
        {isReading && <WorkProgress label={t("dryRun")} percent={percent} />}
        {report && (
          <div className="grid grid-cols-1 gap-3">
            <TotalsView totals={report.totals} />
            <LeftOutView leftOut={report.leftOut} />
            <ProblemsView lists={[report.errors, report.unknown]} />
            {report.fractions + report.rounded > 0 && (
              <Checkbox
                label={t("round", { count: report.fractions + report.rounded })}
                checked={round}
                onChange={({ target }) => read({ repeats, round: target.checked })}
              />
            )}
            <ProblemsView title="skippedNames" lists={[report.skippedNames]} />
            {report.unknownMilestones.length > 0 && (
              <p className="text-sm wrap-anywhere text-gold">
                {t("unknownMilestones", { names: report.unknownMilestones.join(", ") })}
              </p>
            )}
            {!report.hasCompletions && report.totals.players > 0 && (
              <p className="text-sm text-gold">{t("noCompletions")}</p>
            )}
            {(report.needsRepeatRule || repeats) && (
              <SelectField
                className="max-w-sm"
                label={t("repeats.label")}
                value={repeats ?? ""}
                required
                options={[
                  ["", t("repeats.none")],
                  ...REPEAT_RULES.map((rule) => [rule, t(`repeats.${rule}`)] as const),
                ]}
                onChange={({ target }) =>
                  read({ round, repeats: REPEAT_RULES.find((rule) => rule === target.value) })
                }
              />
            )}
            {report.totals.players === 0 ? (
              <p className="text-sm text-gold">{t("empty")}</p>
            ) : (
              // The key clears the checkboxes when a dry run finds different data, so the admin has
              // to agree again.
              <div
                key={report.fingerprint}
                className="grid justify-items-start gap-1 border-t border-seam pt-3"
              >
                {problems > 0 && <Checkbox required label={t("leaveOut", { count: problems })} />}
                <Checkbox required label={t("stopped")} />
                <div className="mt-1 flex flex-wrap items-center gap-3">
                  <button
                    className="button button-danger"
                    disabled={isReading}
                    aria-busy={isMigrating}
                  >
                    {t("migrate", { count: report.totals.players })}
                  </button>
                  <p role="status" className="text-sm text-muted">
                    {t(isMigrating ? "migrating" : "final")}
                  </p>
                </div>
                {isMigrating && (
                  <WorkProgress
                    label={t("migrate", { count: report.totals.players })}
                    percent={percent}
                  />
                )}
              </div>
            )}
          </div>
        )}
        {failure === "maybe_running" ? (
          <p role="alert" className="text-sm text-gold">
            {t("maybeRunning")}
          </p>
        ) : (
          failure && <Failure code={failure} />
        )}
      </fieldset>
    </form>
  );
}
