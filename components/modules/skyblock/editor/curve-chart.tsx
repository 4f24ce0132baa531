import { scaleLinear } from "d3-scale";
import { useFormatter, useTranslations } from "next-intl";
import { pointsNeeded, zoneSideOf, type Curve } from "@/lib/modules/skyblock/scoring/curve";
import { distinct } from "@/module-kit/shared";
import type { Draft } from "./use-settings";

function Plot({ settings, live }: Pick<Draft, "settings" | "live">) {
  const t = useTranslations("skyblock.editor.curve");
  const format = useFormatter();
  const highest = Math.max(settings.max_level, live.max_level);
  const tops = [settings, live].map((curve) => pointsNeeded(curve.max_level, curve));
  const x = scaleLinear([1, highest], [0, 100]);
  const y = scaleLinear([0, Math.max(...tops)], [100, 0]).nice(3);
  const pathOf = (curve: Curve) =>
    Array.from({ length: curve.max_level }, (_, at) => [x(at + 1), y(pointsNeeded(at + 1, curve))])
      .map((point) => point.map((number) => number.toFixed(2)).join())
      .join(" ");
  const [drafted, published] = [pathOf(settings), pathOf(live)];
  const line = { fill: "none", strokeWidth: 2, vectorEffect: "non-scaling-stroke" };
  return (
    <figure aria-hidden className="text-xs text-muted">
      <figcaption className="mb-3 flex flex-wrap gap-x-4">
        <b className="mr-auto">{t("chart")}</b>
        {drafted !== published && <span>┄ {t("published")}</span>}
      </figcaption>
      <div className="pr-2 pb-5 pl-11">
        <svg className="h-36 w-full overflow-visible">
          {y.ticks(3).map((tick) => (
            <g key={tick}>
              <line x2="100%" y1={`${y(tick)}%`} y2={`${y(tick)}%`} className="stroke-seam" />
              <text x={-6} y={`${y(tick)}%`} dy="0.35em" textAnchor="end" className="fill-current">
                {format.number(tick, { notation: "compact" })}
              </text>
            </g>
          ))}
          {distinct([1, ...x.ticks(5).filter(Number.isInteger)]).map((level) => (
            <text
              key={level}
              {...{ x: `${x(level)}%`, y: "100%", dy: "1.4em", textAnchor: "middle" }}
              className="fill-current"
            >
              {level}
            </text>
          ))}
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" className="overflow-visible">
            <polyline {...line} points={published} strokeDasharray="4 4" className="stroke-muted" />
            <polyline {...line} points={drafted} className="stroke-accent" />
          </svg>
        </svg>
      </div>
    </figure>
  );
}

/** The curve, and the figures of a few levels. `cellSide` is the one that is really in use. */
export function CurveChart({ draft, cellSide }: { draft: Draft; cellSide: number }) {
  const t = useTranslations("skyblock.editor.curve");
  const format = useFormatter();
  const { settings } = draft;
  const { anchor_level: anchors, max_level: highest } = settings;
  const levels = distinct([2, 5, anchors, Math.round(highest * 0.6), highest])
    .filter((level) => level <= highest)
    .sort((a, b) => a - b);
  return (
    <div className="panel grid grid-cols-1 items-start gap-x-8 gap-y-4 p-4 @xl:grid-cols-2">
      <Plot {...draft} />
      <table className="data-table">
        <thead>
          <tr>
            <th>{t("level")}</th>
            <th className="text-right">{t("points")}</th>
            <th className="text-right">{t("zone")}</th>
          </tr>
        </thead>
        <tbody className="tabular-nums">
          {levels.map((level) => (
            <tr key={level}>
              <th scope="row">
                {level} {level === anchors && <span className="badge">{t("anchors")}</span>}
              </th>
              <td className="text-right">{format.number(pointsNeeded(level, settings))}</td>
              <td className="text-right">{zoneSideOf(level, settings, { cellSide })}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
