import { Settings } from "lucide-react";
import { membersOf, type Membership } from "@/lib/modules/skyblock/islands/queries";
import { islandHistory } from "@/lib/modules/skyblock/levels/history";
import { pointsByBlock } from "@/lib/modules/skyblock/levels/progress";
import { Link, Section } from "@/module-kit/ui";
import { BlockRows } from "../blocks/block-rows";
import { ScanBar } from "../blocks/scan-bar";
import { Sides } from "../bridges/sides";
import { skyContext } from "../context";
import { Invite } from "../manage/invite";
import { IslandFacts } from "../parts/island-facts";
import { IslandLevel } from "../parts/island-level";
import { chartPeriod, LevelChart } from "../parts/level-chart";
import { FactionLink, MapLink, MoreLink } from "../parts/links";
import { MemberRows } from "../parts/member-rows";
import { Scene } from "../parts/scene";
import { TripNote } from "../parts/trip-note";
import { islandPath, mapPath } from "../paths";
import { IslandPicture } from "../pictures";
import { QuestSummary } from "../quests/summary";
import { Dashboard } from "./dashboard";
import { HomeButtons } from "./travel";

const BLOCKS_SHOWN = 6;

export async function MyIsland({ own }: { own: Membership }) {
  const { db, t, settings, nameOf } = await skyContext();
  const { island } = own;
  const [members, history] = await Promise.all([
    membersOf(db, island.id),
    islandHistory(db, island, await chartPeriod()),
  ]);
  const lines = pointsByBlock(island.counts, settings).slice(0, BLOCKS_SHOWN);
  const crew = { count: members.length, most: settings.max_members };
  return (
    <>
      <Scene faction={island.faction} picture={<IslandPicture island={island} />}>
        <div>
          <FactionLink faction={island.faction} />
          <h2 className="text-3xl sm:text-4xl">{nameOf(island)}</h2>
        </div>
        <IslandLevel island={island} isOwn />
        <div className="flex flex-wrap gap-2 max-sm:*:grow">
          <HomeButtons />
          <MapLink href={mapPath("island", island.id)} />
          <Link href="/skyblock/manage" className="button">
            <Settings size={16} /> {t("skyblock.pages.manage.button")}
          </Link>
        </div>
        <TripNote island={island.id} />
      </Scene>
      <Dashboard />
      <div data-faction={island.faction} className="sky-columns">
        <div>
          <QuestSummary />
          <Section title={t("skyblock.pages.blocks.title")}>
            {lines.length > 0 ? (
              <BlockRows lines={lines} total={island.points} />
            ) : (
              <p className="sky-empty">{t("skyblock.pages.blocks.none")}</p>
            )}
            <ScanBar island={island} />
            <MoreLink href="/skyblock/blocks">{t("skyblock.pages.blocks.all")}</MoreLink>
          </Section>
        </div>
        <div>
          <Section title={t("skyblock.pages.members.title", crew)}>
            <MemberRows members={members} />
            <Invite own={own} memberCount={members.length} />
          </Section>
          <IslandFacts island={island} />
        </div>
      </div>
      <Sides island={island} isOwn />
      <LevelChart faction={island.faction} history={history} />
      <MoreLink href={islandPath(island.id)}>{t("skyblock.pages.publicPage")}</MoreLink>
    </>
  );
}
