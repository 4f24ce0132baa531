import { isInMoney, type Board } from "@/lib/modules/skyblock/rankings/boards";
import { pageContext } from "@/module-kit/pages";
import { itemAddress } from "@/module-kit/shared";
import { Amount } from "@/module-kit/ui";

export const boardPath = (board: Board): string =>
  board === "overall" ? "/skyblock/rankings" : `/skyblock/rankings?board=${board}`;

const ICONS: Record<Board, string> = {
  overall: "nether_star",
  bridges: "stone_bricks",
  levels: "grass_block",
  production: "wheat",
  wealth: "gold_ingot",
  members: "iron_helmet",
  level: "grass_block",
  coins: "gold_ingot",
  quests: "writable_book",
};

export const BoardIcon = ({ board }: { board: Board }) => (
  <img src={itemAddress(ICONS[board])} alt="" width={36} height={36} />
);

/** The first three places are medals. */
export async function Place({ place }: { place: number | null }) {
  const { format } = await pageContext();
  return (
    <span className="sky-place" data-place={place ?? undefined}>
      {place === null ? "–" : format.number(place)}
    </span>
  );
}

export async function Score({ board, score }: { board: Board; score: number }) {
  const { t } = await pageContext();
  if (isInMoney(board)) return <Amount currency="money" value={score} />;
  return t(`skyblock.rankings.scores.${board}`, { score });
}
