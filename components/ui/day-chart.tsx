import { scaleLinear } from "d3-scale";
import { useFormatter, useTranslations } from "next-intl";

export interface Series {
  name: string;
  color: string;
  shape: "bars" | "line";
  /** One value for each day, or null for a day with no data. */
  values: readonly (number | null)[];
}

interface Props {
  label: string;
  /** As YYYY-MM-DD. */
  days: readonly string[];
  series: readonly Series[];
  className?: string;
}

/** The chart is rendered on the server and resized by CSS, so it needs no script in the browser. */
export function DayChart({ label, days, series, className = "h-40" }: Props) {
  const t = useTranslations("common");
  const format = useFormatter();
  const values = series.flatMap((one) => one.values.filter((value) => value !== null));
  const y = scaleLinear([0, Math.max(1, ...values)], [100, 0]).nice(3);
  const ticks = y
    .ticks(3)
    .filter((tick) => Number.isInteger(tick) || !values.every(Number.isInteger));
  const step = 100 / days.length;
  const barWidth = (step * 0.7) / series.length;
  const dayName = (day = "") =>
    format.dateTime(new Date(day), { day: "numeric", month: "short", timeZone: "UTC" });

  function draw({ name, color, shape, values }: Series, position: number) {
    const points = values.flatMap((value, day) =>
      value === null ? [] : [{ value, day, x: (day + 0.5) * step }],
    );
    const tip = (day: number, value: number) => (
      <title>{`${dayName(days[day])} · ${name} · ${format.number(value)}`}</title>
    );
    if (shape === "bars") {
      return points.map(({ value, day }) => (
        <rect
          key={day}
          x={`${(day + 0.15) * step + position * barWidth}%`}
          y={`${y(value)}%`}
          width={`${barWidth}%`}
          height={`${100 - y(value)}%`}
          fill={color}
        >
          {tip(day, value)}
        </rect>
      ));
    }
    return points.map(({ value, day, x }, index) => {
      const before = points[index - 1];
      return (
        <g key={day} fill={color} stroke={color}>
          {before && (
            <line
              x1={`${before.x}%`}
              y1={`${y(before.value)}%`}
              x2={`${x}%`}
              y2={`${y(value)}%`}
              strokeWidth={2}
            />
          )}
          <circle cx={`${x}%`} cy={`${y(value)}%`} r={2.5}>
            {tip(day, value)}
          </circle>
        </g>
      );
    });
  }

  return (
    <figure className="relative grid grid-cols-1 gap-1 text-xs text-muted">
      <figcaption className="mb-2 flex flex-wrap gap-x-4">
        {series.map(({ name, color }) => (
          <span key={name} className="inline-flex items-center gap-1.5">
            <span className="size-2.5 rounded-xs" style={{ background: color }} /> {name}
          </span>
        ))}
      </figcaption>
      <div aria-hidden className="pl-10">
        <svg className={`w-full overflow-visible ${className}`}>
          {ticks.map((tick) => (
            <g key={tick}>
              <line x2="100%" y1={`${y(tick)}%`} y2={`${y(tick)}%`} className="stroke-seam" />
              <text x={-6} y={`${y(tick)}%`} dy="0.35em" textAnchor="end" className="fill-current">
                {format.number(tick, { notation: "compact" })}
              </text>
            </g>
          ))}
          {series.map((one, position) => (
            <g key={one.name}>{draw(one, position)}</g>
          ))}
        </svg>
        <div className="mt-1 flex justify-between">
          {[0, Math.floor(days.length / 2), days.length - 1].map((index, place) => (
            <span key={place}>{dayName(days[index])}</span>
          ))}
        </div>
      </div>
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
                    <td>{dayName(day)}</td>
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
