import { z } from "zod";
import { skyContext } from "@/components/modules/skyblock/context";
import { SkyPage } from "@/components/modules/skyblock/parts/sky-page";
import { skyTitle } from "@/components/modules/skyblock/parts/title";
import { BoardTabs } from "@/components/modules/skyblock/rankings/board-tabs";
import { Ranking } from "@/components/modules/skyblock/rankings/ranking";
import { BOARDS, isInMoney } from "@/lib/modules/skyblock/rankings/boards";
import { hasCoins } from "@/lib/modules/skyblock/rewards/wallets";
import { lenientQuery, moduleOrNotFound, type SearchParams } from "@/module-kit/pages";

export const generateMetadata = () => skyTitle(({ t }) => t("skyblock.rankings.title"));

const query = z.object({ board: z.enum(BOARDS).default("overall") });

export default async function RankingsPage({ searchParams }: { searchParams: SearchParams }) {
  moduleOrNotFound("skyblock");
  const { db, catalog } = await skyContext();
  const hasMoney = await hasCoins(db, catalog);
  const { board: asked } = lenientQuery(query, await searchParams);
  const board = isInMoney(asked) && !hasMoney ? "overall" : asked;
  return (
    <SkyPage current="rankings" topics={[]}>
      <div className="grid grid-cols-1 items-start gap-x-6 gap-y-4 lg:grid-cols-[12rem_minmax(0,1fr)]">
        <BoardTabs current={board} hasMoney={hasMoney} />
        <Ranking board={board} hasMoney={hasMoney} />
      </div>
    </SkyPage>
  );
}
