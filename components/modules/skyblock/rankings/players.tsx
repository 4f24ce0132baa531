import type { PlayerBoard } from "@/lib/modules/skyblock/rankings/boards";
import { playerRanking, type RankedPlayer } from "@/lib/modules/skyblock/rankings/players";
import { PlayerLink } from "@/module-kit/ui";
import { skyContext } from "../context";
import { Emblem } from "../emblem";
import { Meter } from "../parts/meter";
import { Place, Score } from "./parts";

export async function PlayerRanking({ board }: { board: PlayerBoard }) {
  const { db, t, me, settings } = await skyContext();
  const { top, own, moreTied } = await playerRanking(db, board, settings.ranking_size, me?.uuid);
  const [best] = top;
  if (!best) return <p className="sky-empty">{t("skyblock.rankings.empty")}</p>;

  const line = (row: RankedPlayer) => (
    <li key={row.player.uuid} data-faction={row.faction} aria-current={row === own || undefined}>
      <Place place={row.place} />
      <div>
        <PlayerLink player={row.player} />
        {row === own && <small>{t("skyblock.rankings.you")}</small>}
      </div>
      <span>
        <Emblem faction={row.faction} />
        <span className="max-sm:sr-only">{t(`skyblock.factions.${row.faction}`)}</span>
      </span>
      <Meter share={row.score / best.score} />
      <strong>
        <Score board={board} score={row.score} />
      </strong>
    </li>
  );
  return (
    <>
      <ol className="sky-ranked">{top.map(line)}</ol>
      {moreTied > 0 && (
        <p className="text-center text-sm text-muted">
          {t("skyblock.rankings.moreTied", { count: moreTied })}
        </p>
      )}
      {own && !top.includes(own) && <ul className="sky-ranked">{line(own)}</ul>}
      {me && !own && (
        <p className="text-sm text-muted">{t(`skyblock.rankings.unranked.${board}`)}</p>
      )}
    </>
  );
}
