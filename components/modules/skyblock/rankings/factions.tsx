import type { ReactNode } from "react";
import type { Criterion } from "@/lib/modules/skyblock/rankings/boards";
import { rankingBy, type Figures } from "@/lib/modules/skyblock/rankings/overall";
import type { Faction } from "@/lib/modules/skyblock/world/factions";
import { pageContext } from "@/module-kit/pages";
import { Link } from "@/module-kit/ui";
import { Emblem } from "../emblem";
import { Meter } from "../parts/meter";
import { factionPath } from "../paths";
import { Place, Score } from "./parts";

interface HeadingProps {
  faction: Faction;
  place: number | null;
  isOwn: boolean;
  /** Its score. */
  children: ReactNode;
}

export async function FactionHeading({ faction, place, isOwn, children }: HeadingProps) {
  const { t } = await pageContext();
  return (
    <div className="sky-standing">
      <Place place={place} />
      <Link href={factionPath(faction)}>
        <Emblem faction={faction} size={32} />
        <span>
          <b>{t(`skyblock.factions.${faction}`)}</b>{" "}
          {isOwn && <small>{t("skyblock.rankings.yours")}</small>}
        </span>
      </Link>
      <strong>{children}</strong>
    </div>
  );
}

interface Props {
  criterion: Criterion;
  figures: Figures;
  own: Faction | null;
}

export function FactionRanking({ criterion, figures, own }: Props) {
  const rows = rankingBy(figures, criterion);
  const best = rows[0]?.score || 1;
  return (
    <ol className="sky-standings">
      {rows.map(({ faction, place, score }) => (
        <li key={faction} data-faction={faction}>
          <FactionHeading faction={faction} place={place} isOwn={faction === own}>
            <Score board={criterion} score={score} />
          </FactionHeading>
          <Meter share={score / best} />
        </li>
      ))}
    </ol>
  );
}
