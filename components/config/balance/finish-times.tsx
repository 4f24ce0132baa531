import { useTranslations } from "next-intl";
import { useState } from "react";
import { unstyled } from "@/components/ui/markup";
import { Section } from "@/components/ui/page";
import { effortsOf, type Effort } from "@/lib/content/catalog/balance/effort";
import { CollectionDetail } from "./collection-detail";
import { Change, largestOf, Legend, PairedBars } from "./paired-bars";
import { useWording, type Versions } from "./versions";

const MEASURES = ["openings", "kills", "killsRecycling"] as const;

type Measure = (typeof MEASURES)[number];

const valueOf = (effort: Effort | null | undefined, measure: Measure) =>
  (measure === "openings" ? effort?.completion.expected : effort?.[measure]) ?? null;

export function FinishTimes({ draft, live }: Versions) {
  const t = useTranslations("balance.finish");
  const { amount, nameOf } = useWording();
  const [measure, setMeasure] = useState<Measure>("openings");
  const [chosenId, setChosenId] = useState<string>();
  const [next, now] = [effortsOf(draft), effortsOf(live)];
  const gone = [...live.groups.values()].filter(({ id }) => !draft.groups.has(id));
  const rows = [...draft.groups.values(), ...gone].map((group) => ({
    group,
    pair: {
      draft: valueOf(next.get(group.id), measure),
      live: valueOf(now.get(group.id), measure),
    },
  }));
  const full = largestOf(rows.map(({ pair }) => pair));
  const chosen = (rows.find(({ group }) => group.id === chosenId) ?? rows[0])?.group;

  function noteOn(id: string): string {
    const effort = next.get(id);
    if (!effort) return t(draft.groups.has(id) ? "never" : "deleted");
    const { cards, source, kills } = effort;
    if (measure !== "openings" && kills === null) return t("notDropped");
    return source.kind === "pack"
      ? t("cards", { cards })
      : t("by", { cards, name: nameOf(source) });
  }

  return (
    <Section title={t("title")} lead={t("lead")}>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <div role="group" aria-label={t("measure")} className="segmented">
          {MEASURES.map((one) => (
            <button
              key={one}
              type="button"
              aria-current={one === measure || undefined}
              className="cursor-pointer leading-tight"
              onClick={() => setMeasure(one)}
            >
              {t(`measures.${one}`)}
            </button>
          ))}
        </div>
        <Legend />
      </div>
      <div className="grid grid-cols-1 items-start gap-3 @4xl:grid-cols-2">
        <ul className="panel max-h-80 divide-y divide-seam/60 overflow-y-auto text-sm @4xl:max-h-[34.5rem]">
          {rows.map(({ group, pair }) => (
            <li key={group.id} className="relative">
              <button
                type="button"
                aria-pressed={group === chosen}
                onClick={() => setChosenId(group.id)}
                className="grid w-full cursor-pointer grid-cols-[2fr_3fr] items-center gap-3 px-3 py-2 text-left -outline-offset-2 hover:bg-leather/40 aria-pressed:bg-leather/70"
              >
                <span className="min-w-0 wrap-anywhere">
                  <span className="font-bold">{unstyled(group.name)}</span> <Change {...pair} />
                  <span className="block text-xs text-muted">{noteOn(group.id)}</span>
                </span>
                <PairedBars {...pair} full={full} say={amount} />
              </button>
            </li>
          ))}
        </ul>
        {chosen && <CollectionDetail draft={draft} live={live} group={chosen} />}
      </div>
    </Section>
  );
}
