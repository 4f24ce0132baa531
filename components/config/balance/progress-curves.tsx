import { scaleLinear } from "d3-scale";
import { useFormatter } from "next-intl";
import type { Completion } from "@/lib/content/catalog/balance/completion";
import { distinct } from "@/lib/platform/base/lists";

interface Props {
  draft: Completion | undefined;
  live: Completion | undefined;
  /** The chart's horizontal axis goes up to at least this many openings. */
  reach: number;
  caption: string;
}

const POINTS = 60;
const SHARES = [0, 0.25, 0.5, 0.75, 1];

export function ProgressCurves({ draft, live, reach, caption }: Props) {
  const format = useFormatter();
  const x = scaleLinear([0, Math.ceil(reach)], [0, 100]).nice(4);
  // The points are closer together at the start, where the curve is steep.
  const openings = distinct(
    Array.from({ length: POINTS + 1 }, (_, step) =>
      Math.round(x.invert(100 * (step / POINTS) ** 2)),
    ),
  );
  const points = ({ foundAfter }: Completion) =>
    openings.map((count) => `${x(count)},${100 - 100 * foundAfter(count)}`).join(" ");
  return (
    <figure className="grid grid-cols-1 gap-2 text-xs text-muted">
      <figcaption>{caption}</figcaption>
      <div aria-hidden className="pt-1 pr-3 pb-5 pl-10">
        <svg className="h-32 w-full overflow-visible">
          {SHARES.map((share) => (
            <svg key={share} y={`${100 - share * 100}%`} className="overflow-visible">
              <line x2="100%" className="stroke-seam" />
              <text x={-6} dy="0.35em" textAnchor="end" className="fill-current">
                {format.number(share, { style: "percent" })}
              </text>
            </svg>
          ))}
          {x
            .ticks(4)
            .filter(Number.isInteger)
            .map((tick) => (
              <text
                key={tick}
                x={`${x(tick)}%`}
                y="100%"
                dy={16}
                textAnchor="middle"
                className="fill-current"
              >
                {format.number(tick, { notation: "compact" })}
              </text>
            ))}
          <svg
            viewBox="0 0 100 100"
            preserveAspectRatio="none"
            className="overflow-visible fill-none *:[vector-effect:non-scaling-stroke]"
          >
            {live && <polyline points={points(live)} className="stroke-muted/70 stroke-[1.5]" />}
            {draft && <polyline points={points(draft)} className="stroke-accent stroke-3" />}
          </svg>
        </svg>
      </div>
    </figure>
  );
}
