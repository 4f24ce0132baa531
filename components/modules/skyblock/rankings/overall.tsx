import type { CSSProperties } from "react";
import type { overallRanking, Weight } from "@/lib/modules/skyblock/rankings/overall";
import type { Faction } from "@/lib/modules/skyblock/world/factions";
import { pageContext } from "@/module-kit/pages";
import { Link } from "@/module-kit/ui";
import { FactionHeading } from "./factions";
import { boardPath, Score } from "./parts";

const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

/** The whole bar stands for 100 points. */
const StackedBar = ({ parts }: { parts: (Weight & { points?: number })[] }) => (
  <div aria-hidden className="sky-stack">
    {parts.map(({ criterion, weight, points = weight }) =>
      points > 0 ? (
        <i key={criterion} data-criterion={criterion} style={{ width: `${points}%` }} />
      ) : null,
    )}
  </div>
);

interface Props {
  weights: Weight[];
  overall: ReturnType<typeof overallRanking>;
  own: Faction | null;
}

/** Under each faction's bar is the sum that gives its total, one term for each criterion. */
export async function Overall({ weights, overall, own }: Props) {
  const { t, format } = await pageContext();
  if (weights.length === 0) return <p className="sky-empty">{t("skyblock.rankings.noWeights")}</p>;
  return (
    <div className="grid gap-3" style={{ "--terms": weights.length } as CSSProperties}>
      <div className="sky-weights">
        <h3>{t("skyblock.rankings.weights")}</h3>
        <StackedBar parts={weights} />
        <ul>
          {weights.map(({ criterion, weight }) => (
            <li key={criterion} data-criterion={criterion}>
              <Link href={boardPath(criterion)} scroll={false}>
                {t(`skyblock.rankings.boards.${criterion}`)} <b>{format.number(weight)}</b>
              </Link>
            </li>
          ))}
        </ul>
      </div>
      <ol className="sky-standings">
        {overall.map(({ faction, place, score, parts }) => (
          <li key={faction} data-faction={faction}>
            <FactionHeading faction={faction} place={place} isOwn={faction === own}>
              {format.number(score, TENTHS)} <small>{t("skyblock.rankings.outOf")}</small>
            </FactionHeading>
            <StackedBar parts={parts} />
            <dl className="sky-sum">
              {parts.map(({ criterion, points, figure }) => (
                <div key={criterion} data-criterion={criterion}>
                  <dt>{t(`skyblock.rankings.boards.${criterion}`)}</dt>
                  <dd>
                    <Score board={criterion} score={figure} />
                  </dd>
                  <dd>{format.number(points, TENTHS)}</dd>
                </div>
              ))}
              <div>
                <dt>{t("skyblock.rankings.total")}</dt>
                <dd>{format.number(score, TENTHS)}</dd>
              </div>
            </dl>
          </li>
        ))}
      </ol>
    </div>
  );
}
