import { FACTION_BOARDS, openAmong, PLAYER_BOARDS } from "@/lib/modules/skyblock/rankings/boards";
import type { Board } from "@/lib/modules/skyblock/rankings/boards";
import { pageContext } from "@/module-kit/pages";
import { Link } from "@/module-kit/ui";
import { BoardIcon, boardPath } from "./parts";

const GROUPS = [
  ["factions", FACTION_BOARDS],
  ["players", PLAYER_BOARDS],
] as const;

export async function BoardTabs({ current, hasMoney }: { current: Board; hasMoney: boolean }) {
  const { t } = await pageContext();
  return (
    <nav aria-label={t("skyblock.rankings.title")} className="sky-boards">
      {GROUPS.map(([group, boards]) => (
        <div key={group} role="group" aria-labelledby={`boards-${group}`}>
          <p id={`boards-${group}`}>{t(`skyblock.rankings.${group}`)}</p>
          {openAmong<Board>(boards, hasMoney).map((board) => (
            <Link
              key={board}
              href={boardPath(board)}
              scroll={false}
              aria-current={board === current || undefined}
            >
              <BoardIcon board={board} /> {t(`skyblock.rankings.boards.${board}`)}
            </Link>
          ))}
        </div>
      ))}
    </nav>
  );
}
