import { notFound } from "next/navigation";
import { BridgeList } from "@/components/modules/skyblock/bridges/bridge-list";
import { skyContext } from "@/components/modules/skyblock/context";
import { IslandList, IslandSearch, MemberList } from "@/components/modules/skyblock/factions/lists";
import { Sheet } from "@/components/modules/skyblock/factions/sheet";
import { chartPeriod, LevelChart } from "@/components/modules/skyblock/parts/level-chart";
import { listQuery, LISTS } from "@/components/modules/skyblock/parts/list-query";
import { EVERY_TEN_SECONDS, SkyPage } from "@/components/modules/skyblock/parts/sky-page";
import { skyTitle } from "@/components/modules/skyblock/parts/title";
import { factionPath } from "@/components/modules/skyblock/paths";
import { factionSheets } from "@/lib/modules/skyblock/levels/factions";
import { factionHistory } from "@/lib/modules/skyblock/levels/history";
import { FACTIONS } from "@/lib/modules/skyblock/world/factions";
import { lenientQuery, moduleOrNotFound, type SearchParams } from "@/module-kit/pages";
import { Link } from "@/module-kit/ui";

interface Props {
  params: Promise<{ faction: string }>;
  searchParams: SearchParams;
}

async function factionAt({ params }: Props) {
  const { faction: asked } = await params;
  return FACTIONS.find((faction) => faction === asked) ?? notFound();
}

export const generateMetadata = (props: Props) =>
  skyTitle(async ({ t }) => t(`skyblock.factions.${await factionAt(props)}`));

export default async function FactionPage(props: Props) {
  moduleOrNotFound("skyblock");
  const { db, t, settings } = await skyContext();
  const faction = await factionAt(props);
  const query = lenientQuery(listQuery, await props.searchParams);
  const [sheets, history] = await Promise.all([
    factionSheets(db, settings),
    factionHistory(db, faction, settings, await chartPeriod()),
  ]);
  // Whole levels come weeks apart, so the curve includes the progress towards the next.
  const levels = history.islandLevels.map((sum) =>
    Math.min(sum / settings.island_levels_per_faction_level, settings.max_faction_level),
  );
  return (
    <SkyPage current="factions" hasOwnTitle {...EVERY_TEN_SECONDS}>
      <Sheet sheet={sheets.find((sheet) => sheet.faction === faction) ?? notFound()} />
      <div className="grid grid-cols-1 gap-3">
        <div className="flex flex-wrap items-center justify-between gap-2">
          <nav aria-label={t("skyblock.pages.lists.label")} className="segmented">
            {LISTS.map((list) => (
              <Link
                key={list}
                href={`${factionPath(faction)}?list=${list}`}
                scroll={false}
                aria-current={list === query.list || undefined}
              >
                {t(`skyblock.pages.figures.${list}`)}
              </Link>
            ))}
          </nav>
          {query.list === "islands" && <IslandSearch query={query} />}
        </div>
        {query.list === "islands" && <IslandList faction={faction} query={query} />}
        {query.list === "members" && <MemberList faction={faction} query={query} />}
        {query.list === "bridges" && <BridgeList faction={faction} page={query.page} />}
      </div>
      <LevelChart faction={faction} history={{ days: history.days, levels }} />
    </SkyPage>
  );
}
