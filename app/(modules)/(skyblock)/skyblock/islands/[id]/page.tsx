import { notFound } from "next/navigation";
import { Sides } from "@/components/modules/skyblock/bridges/sides";
import { skyContext } from "@/components/modules/skyblock/context";
import { Gone } from "@/components/modules/skyblock/parts/gone";
import { IslandFacts } from "@/components/modules/skyblock/parts/island-facts";
import { IslandLevel } from "@/components/modules/skyblock/parts/island-level";
import { chartPeriod, LevelChart } from "@/components/modules/skyblock/parts/level-chart";
import { FactionLink, MapLink } from "@/components/modules/skyblock/parts/links";
import { MemberRows } from "@/components/modules/skyblock/parts/member-rows";
import { scanAge } from "@/components/modules/skyblock/parts/scan-age";
import { Scene } from "@/components/modules/skyblock/parts/scene";
import { SkyPage } from "@/components/modules/skyblock/parts/sky-page";
import { skyTitle } from "@/components/modules/skyblock/parts/title";
import { TripNote } from "@/components/modules/skyblock/parts/trip-note";
import { VisitButton } from "@/components/modules/skyblock/parts/visit-button";
import { mapPath } from "@/components/modules/skyblock/paths";
import { IslandPicture } from "@/components/modules/skyblock/pictures";
import { findIsland, membersOf } from "@/lib/modules/skyblock/islands/queries";
import { islandHistory } from "@/lib/modules/skyblock/levels/history";
import { hasExisted } from "@/lib/modules/skyblock/views/given-ids";
import { moduleOrNotFound } from "@/module-kit/pages";
import { idField } from "@/module-kit/shared";
import { Section } from "@/module-kit/ui";

interface Props {
  params: Promise<{ id: string }>;
}

const idIn = async ({ params }: Props) => idField.safeParse((await params).id).data ?? notFound();

export const generateMetadata = (props: Props) =>
  skyTitle(async ({ db, nameOf }) => {
    const island = await findIsland(db, await idIn(props));
    return island && !island.endedAt ? nameOf(island) : undefined;
  });

export default async function IslandPage(props: Props) {
  moduleOrNotFound("skyblock");
  const { db, t, settings, nameOf } = await skyContext();
  const id = await idIn(props);
  const island = await findIsland(db, id);
  if (!island && !(await hasExisted(db, "island", id))) notFound();
  if (!island || island.status === "clearing") return <Gone what="island" />;
  if (island.status === "kept") return <Gone what="kept" />;
  const [members, history] = await Promise.all([
    membersOf(db, id),
    islandHistory(db, island, await chartPeriod()),
  ]);
  const crew = { count: members.length, most: settings.max_members };
  return (
    <SkyPage hasOwnTitle topics={[`skyblock/island/${id}`]}>
      <Scene faction={island.faction} picture={<IslandPicture island={island} />}>
        <div>
          <FactionLink faction={island.faction} />
          <h1 className="text-3xl sm:text-4xl">{nameOf(island)}</h1>
        </div>
        <IslandLevel island={island} />
        <div className="flex flex-wrap gap-2 max-sm:*:grow">
          <VisitButton island={island} />
          <MapLink href={mapPath("island", id)} />
        </div>
        <TripNote island={id} />
        <p className="text-xs">{await scanAge(island)}</p>
      </Scene>
      <div className="sky-columns lg:grid-cols-2">
        <Section title={t("skyblock.pages.members.title", crew)}>
          <MemberRows members={members} />
        </Section>
        <IslandFacts island={island} />
      </div>
      <Sides island={island} />
      <LevelChart faction={island.faction} history={history} />
    </SkyPage>
  );
}
