import { useTranslations } from "next-intl";
import { useMemo } from "react";
import { unstyled } from "@/components/ui/markup";
import { boostersFinishing, effortsOf } from "@/lib/content/catalog/balance/effort";
import type { Catalog, Group } from "@/lib/content/catalog/catalog";
import { ProgressCurves } from "./progress-curves";
import { useWording, type Versions } from "./versions";

const BOOSTERS_SHOWN = 4;

function figuresOf(catalog: Catalog, id: string) {
  const [group, effort] = [catalog.groups.get(id), effortsOf(catalog).get(id)];
  if (!group || !effort) return undefined;
  return {
    ...effort,
    half: effort.completion.openingsFor(0.5),
    most: effort.completion.openingsFor(0.9),
    boosters: boostersFinishing(catalog, group).filter(({ source }) => source !== effort.source),
  };
}

type Figures = NonNullable<ReturnType<typeof figuresOf>>;

export function CollectionDetail({ draft, live, group }: Versions & { group: Group }) {
  const t = useTranslations("balance");
  const { amount, nameOf } = useWording();
  const next = useMemo(() => figuresOf(draft, group.id), [draft, group.id]);
  const now = useMemo(() => figuresOf(live, group.id), [live, group.id]);
  const source = (next ?? now)?.source;
  const rows: [label: string, read: (figures: Figures) => number | null | undefined][] = [
    [t("detail.average"), ({ completion }) => completion.expected],
    [t("detail.half"), ({ half }) => half],
    [t("detail.most"), ({ most }) => most],
    [t("detail.kills"), ({ kills }) => kills],
    [t("detail.killsRecycling"), ({ killsRecycling }) => killsRecycling],
    ...(next?.boosters ?? [])
      .slice(0, BOOSTERS_SHOWN)
      .map(({ source }): (typeof rows)[number] => [
        t("detail.booster", { name: nameOf(source) }),
        ({ boosters }) => boosters.find((one) => one.source.id === source.id)?.completion.expected,
      ]),
  ];
  const say = (value: number | null | undefined) => (value ? amount(value) : "–");

  return (
    <section aria-label={unstyled(group.name)} className="panel grid grid-cols-1 gap-3 p-3 sm:p-4">
      <h3 className="font-extrabold wrap-anywhere">{unstyled(group.name)}</h3>
      {!next && (
        <p className="text-sm text-muted">
          {t(draft.groups.has(group.id) ? "detail.never" : "finish.deleted")}
        </p>
      )}
      {source && (
        <>
          <ProgressCurves
            draft={next?.completion}
            live={now?.completion}
            reach={Math.max(next?.completion.expected ?? 1, now?.completion.expected ?? 1)}
            caption={t("detail.curve", { name: nameOf(source) })}
          />
          <table className="data-table tabular-nums">
            <thead>
              <tr>
                <td />
                <th className="text-right">{t("draft")}</th>
                <th className="text-right whitespace-nowrap">{t("live")}</th>
              </tr>
            </thead>
            <tbody>
              {rows.map(([label, read], index) => (
                <tr key={index}>
                  <th scope="row" className="font-normal">
                    {label}
                  </th>
                  <td className="text-right font-bold">{say(next && read(next))}</td>
                  <td className="text-right text-muted">{say(now && read(now))}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </>
      )}
    </section>
  );
}
