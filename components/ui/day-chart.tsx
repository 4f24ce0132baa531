import { useFormatter, useTranslations } from "next-intl";
import { DayPlot, type PlotProps } from "./day-plot";
import { useDayName } from "./use-day-name";

/** A plot with its legend, and with its values in a table for screen readers. */
export function DayChart({ label, ...plot }: PlotProps & { label: string }) {
  const { days, series } = plot;
  const t = useTranslations("common");
  const format = useFormatter();
  const dayName = useDayName(days);
  return (
    <figure className="relative grid grid-cols-1 gap-1 text-xs text-muted">
      <figcaption className="mb-2 flex flex-wrap gap-x-4">
        {series.map(({ name, color }) => (
          <span key={name} className="inline-flex items-center gap-1.5">
            <span className="size-2.5 rounded-xs" style={{ background: color }} /> {name}
          </span>
        ))}
      </figcaption>
      <DayPlot {...plot} />
      <div className="sr-only">
        <table>
          <caption>{label}</caption>
          <tbody>
            <tr>
              <th scope="col">{t("day")}</th>
              {series.map(({ name }) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
            {days.map(
              (day, index) =>
                series.some((one) => one.values[index]) && (
                  <tr key={day}>
                    <td>{dayName(index)}</td>
                    {series.map(({ name, values }) => (
                      <td key={name}>{format.number(values[index] ?? 0)}</td>
                    ))}
                  </tr>
                ),
            )}
          </tbody>
        </table>
      </div>
    </figure>
  );
}
