import { scaleLinear } from "d3-scale";
import { useFormatter, type NumberFormatOptions } from "next-intl";
import { useDayName } from "./use-day-name";

export interface Series {
  name: string;
  color: string;
  shape: "bars" | "line";
  /** One value for each day, or null for a day with no data. */
  values: readonly (number | null)[];
}

export interface PlotProps {
  /** As YYYY-MM-DD. */
  days: readonly string[];
  series: readonly Series[];
  className?: string;
  numbers?: NumberFormatOptions;
  /** A value that the scale must include. By default it is 0. */
  baseline?: number;
  /** About how many steps the scale has. A low chart has room for only one. */
  steps?: number;
}

/** Beyond this many days, a line has no dots and the bars have no gaps. */
const MOST_DAYS_MARKED = 31;

/**
 * The picture of a chart, which screen readers skip. It is rendered on the server and resized by
 * CSS, so it needs no script in the browser.
 */
export function DayPlot(props: PlotProps) {
  const { days, series, className = "h-40", numbers, baseline = 0, steps = 3 } = props;
  const format = useFormatter();
  const dayName = useDayName(days);
  const values = series.flatMap((one) => one.values.filter((value) => value !== null));
  // A scale is at least 1 high, except for prices of a few cents, which would then lie flat.
  const top = Math.max(...values);
  const highest = baseline === 0 && top > 0 ? top : Math.max(baseline + 1, top);
  const y = scaleLinear([Math.min(baseline, ...values), highest], [100, 0]).nice(steps);
  const ticks = y
    .ticks(steps)
    .filter((tick) => Number.isInteger(tick) || !values.every(Number.isInteger));
  const step = 100 / days.length;
  const isMarked = days.length <= MOST_DAYS_MARKED;
  const barWidth = (step * (isMarked ? 0.7 : 1)) / series.length;
  const round = (percent: number) => Number(percent.toFixed(2));

  function draw({ name, color, shape, values }: Series, position: number) {
    const points = values.flatMap((value, day) => {
      if (value === null) return [];
      const offset = shape === "bars" ? (position - series.length / 2) * barWidth : 0;
      return [{ value, day, x: round((day + 0.5) * step + offset), top: round(y(value)) }];
    });
    const tip = (day: number, value: number) => (
      <title>{`${dayName(day)} · ${name} · ${format.number(value, numbers)}`}</title>
    );
    const outline = points.map(({ x, top }, index) =>
      shape === "bars"
        ? `M${x} 100V${top}h${round(barWidth)}V100`
        : `${index === 0 ? "M" : "L"}${x} ${top}`,
    );
    const marks = points.map(({ value, day, x, top }) =>
      shape === "bars" ? (
        <rect key={day} x={`${x}%`} y={`${top}%`} width={`${barWidth}%`} height={`${100 - top}%`}>
          {tip(day, value)}
        </rect>
      ) : (
        <circle key={day} cx={`${x}%`} cy={`${top}%`} r={2.5}>
          {tip(day, value)}
        </circle>
      ),
    );
    return (
      <g key={name} fill={color}>
        {(shape === "line" || !isMarked) && (
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" className="overflow-visible">
            <path
              d={outline.join("")}
              vectorEffect="non-scaling-stroke"
              {...(shape === "line" && { fill: "none", stroke: color, strokeWidth: 2 })}
            />
          </svg>
        )}
        {(isMarked || points.length === 1) && marks}
      </g>
    );
  }

  return (
    <div aria-hidden className="pl-10">
      <svg className={`w-full overflow-visible ${className}`}>
        {ticks.map((tick) => (
          <g key={tick}>
            <line x2="100%" y1={`${y(tick)}%`} y2={`${y(tick)}%`} className="stroke-seam" />
            <text x={-6} y={`${y(tick)}%`} dy="0.35em" textAnchor="end" className="fill-current">
              {format.number(tick, {
                ...(numbers?.style && { style: numbers.style }),
                ...{ notation: "compact", maximumSignificantDigits: 4 },
              })}
            </text>
          </g>
        ))}
        {series.map(draw)}
      </svg>
      <div className="mt-1 flex justify-between">
        {[0, Math.floor(days.length / 2), days.length - 1].map((index, place) => (
          <span key={place}>{dayName(index)}</span>
        ))}
      </div>
    </div>
  );
}
