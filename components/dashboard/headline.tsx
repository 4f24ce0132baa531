import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Trend } from "@/components/market/trend";
import type { Figure } from "@/lib/admin/dashboard/report";

interface Props {
  figure: Omit<Figure, "values">;
  /** A total is compared with that of the period before, and a level with the level at its end. */
  kind: "total" | "level";
  period: number;
  say?: (value: number) => ReactNode;
  /** Set it if a rise is neither good nor bad. */
  isNeutral?: boolean;
  /** Set it for a percentage, whose change is then given in points. */
  isShare?: boolean;
}

function ChangeInPoints({ figure: { current, previous } }: Pick<Props, "figure">) {
  const t = useTranslations("dashboard");
  if (current === null || previous === null) return null;
  const points = Math.round(current * 100) - Math.round(previous * 100);
  return (
    <b className={`text-sm ${points > 0 ? "text-good" : points < 0 ? "text-bad" : ""}`}>
      {t("points", { sign: points > 0 ? "+" : points < 0 ? "−" : "", count: Math.abs(points) })}
    </b>
  );
}

/** The change since the period before. Nothing can be compared with a period that had nothing. */
export function Change({ figure, isNeutral }: Pick<Props, "figure" | "isNeutral">) {
  const { current, previous } = figure;
  if (current === null || !previous) return null;
  return (
    <b className={`text-sm ${isNeutral ? "*:text-ink" : ""}`}>
      <Trend value={current / previous - 1} />
    </b>
  );
}

export function Headline({ figure, kind, period, say, isNeutral = false, isShare }: Props) {
  const t = useTranslations("dashboard");
  const format = useFormatter();
  const shown = (value: number | null) =>
    value === null ? "–" : (say?.(value) ?? format.number(value));
  return (
    <p className="mb-1.5 flex flex-wrap items-baseline gap-x-2.5">
      <b className="text-3xl font-display tabular-nums">{shown(figure.current)}</b>
      {isShare ? (
        <ChangeInPoints figure={figure} />
      ) : (
        <Change figure={figure} isNeutral={isNeutral} />
      )}
      <span className="basis-full text-xs text-muted">
        {t.rich(`before.${kind}`, { days: period, value: () => shown(figure.previous) })}
      </span>
    </p>
  );
}
