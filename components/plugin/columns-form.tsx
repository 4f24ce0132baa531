"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useEffect, useState } from "react";
import { Failure } from "@/components/ui/failure";
import { SelectField } from "@/components/ui/fields";
import { useCommand } from "@/components/ui/use-command";
import type { Attempt } from "@/lib/platform/base/attempt";
import { fits, PART_NAMES, REFRESH_MINUTES, type Mapping } from "@/lib/tcg-plugin/mirror/mapping";
import type { Survey } from "@/lib/tcg-plugin/mirror/propose";
import type { Summary } from "@/lib/tcg-plugin/mirror/summary";
import { listTables, preview, saveColumns } from "./actions";
import { PartFields } from "./part-fields";
import { SummaryView } from "./summary-view";

interface Props {
  saved: Mapping | null;
  everyMinutes: number;
  next: string;
}

/** The form can only save a mapping that has been previewed. Any change needs a new preview. */
function Columns({ tables, proposal, saved, next, ...given }: Props & Survey) {
  const t = useTranslations("pluginForms.columns");
  const router = useRouter();
  const [mapping, setMapping] = useState(saved && fits(saved, tables) ? saved : proposal);
  const [everyMinutes, setEveryMinutes] = useState(given.everyMinutes);
  const [seen, setSeen] = useState<{ mapping: Mapping; summary: Summary }>();
  const [previewing, saving] = [useCommand(preview), useCommand(saveColumns)];
  const summary = seen?.mapping === mapping ? seen.summary : undefined;
  const { failure, isPending } = summary ? saving : previewing;
  function submit() {
    if (summary) saving.run({ mapping, everyMinutes }, () => router.push(next));
    else previewing.run(mapping, (read) => setSeen({ mapping, summary: read }));
  }
  return (
    <form
      className="grid grid-cols-1 gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        if (!isPending) submit();
      }}
    >
      <p className="text-sm">
        {t(proposal.cards ? "found" : "notFound", { count: tables.length })}
      </p>
      {PART_NAMES.map((part) => (
        <PartFields
          key={part}
          part={part}
          tables={tables}
          choice={mapping[part]}
          onChange={(choice) => {
            const parts = Object.entries({ ...mapping, [part]: choice });
            setMapping(Object.fromEntries(parts.filter(([, chosen]) => chosen)));
          }}
        />
      ))}
      <div role="status" className="grid grid-cols-1 gap-3 border-t border-seam pt-4 empty:pt-0">
        {summary && <h3 className="font-sans font-extrabold">{t("previewTitle")}</h3>}
        {summary && <SummaryView summary={summary} />}
      </div>
      {failure && <Failure code={failure} />}
      <div className="flex flex-wrap items-end gap-3">
        {summary && (
          <SelectField
            label={t("every")}
            value={everyMinutes}
            options={REFRESH_MINUTES.map((count) => [String(count), t("minutes", { count })])}
            onChange={(event) => setEveryMinutes(Number(event.target.value))}
          />
        )}
        <button className="button button-primary" aria-disabled={isPending}>
          {t(isPending ? "reading" : summary ? "save" : "preview")}
        </button>
      </div>
    </form>
  );
}

export function ColumnsForm(props: Props) {
  const t = useTranslations("pluginForms.columns");
  const [answer, setAnswer] = useState<Attempt<Survey>>();
  const isWaiting = !answer;
  useEffect(() => {
    if (isWaiting)
      listTables().then(setAnswer, () => setAnswer({ ok: false, code: "network_error" }));
  }, [isWaiting]);

  if (answer?.ok) return <Columns {...props} {...answer.value} />;
  if (!answer)
    return (
      <p role="status" className="py-6 text-center text-muted">
        {t("reading")}
      </p>
    );
  return (
    <>
      <Failure code={answer.code} />
      <button className="button justify-self-start" onClick={() => setAnswer(undefined)}>
        {t("retry")}
      </button>
    </>
  );
}
