import { skyContext } from "@/components/modules/skyblock/context";
import { MyIsland } from "@/components/modules/skyblock/home/my-island";
import { SkyPage } from "@/components/modules/skyblock/parts/sky-page";
import { Building } from "@/components/modules/skyblock/start/building";
import { ChooseFaction } from "@/components/modules/skyblock/start/choose-faction";
import { Invitations } from "@/components/modules/skyblock/start/invitations";
import { NoIsland } from "@/components/modules/skyblock/start/no-island";
import { Welcome } from "@/components/modules/skyblock/start/welcome";
import { WarBanner } from "@/components/modules/skyblock/war/banner";
import { skyPlayerOf } from "@/lib/modules/skyblock/islands/queries";
import { moduleOrNotFound, moduleTitle } from "@/module-kit/pages";

export const generateMetadata = moduleTitle("skyblock");

async function Islandless({ player }: { player: string }) {
  const { faction, ...past } = await skyPlayerOf((await skyContext()).db, player);
  return (
    <>
      <Invitations player={player} faction={faction} />
      {faction ? <NoIsland faction={faction} {...past} /> : <ChooseFaction />}
    </>
  );
}

export default async function MyIslandPage() {
  moduleOrNotFound("skyblock");
  const { me, own } = await skyContext();
  // What happens to a player refreshes their pages, so one who has no island needs no topic.
  if (!own)
    return (
      <SkyPage current="island" topics={[]}>
        <WarBanner />
        {me ? <Islandless player={me.uuid} /> : <Welcome />}
      </SkyPage>
    );
  return (
    <SkyPage current="island" topics={[`skyblock/island/${own.island.id}`]}>
      <WarBanner />
      {own.island.status === "building" ? <Building island={own.island} /> : <MyIsland own={own} />}
    </SkyPage>
  );
}
