import { redirect } from "next/navigation";
import { skyContext } from "@/components/modules/skyblock/context";
import { Bans } from "@/components/modules/skyblock/manage/bans";
import { Members } from "@/components/modules/skyblock/manage/members";
import { Parting } from "@/components/modules/skyblock/manage/parting";
import { IslandSettings, OwnSettings } from "@/components/modules/skyblock/manage/settings";
import { BackLink } from "@/components/modules/skyblock/parts/links";
import { SkyPage } from "@/components/modules/skyblock/parts/sky-page";
import { skyTitle } from "@/components/modules/skyblock/parts/title";
import { moduleOrNotFound, playerOrSignIn } from "@/module-kit/pages";

export const generateMetadata = () => skyTitle(({ t }) => t("skyblock.pages.manage.title"));

export default async function ManagePage() {
  moduleOrNotFound("skyblock");
  const { uuid } = await playerOrSignIn();
  const { t, own, nameOf } = await skyContext();
  if (!own) redirect("/skyblock");
  return (
    <SkyPage current="island" hasOwnTitle topics={[`skyblock/island/${own.island.id}`]}>
      <div>
        <BackLink href="/skyblock">{nameOf(own.island)}</BackLink>
        <h1 className="text-2xl sm:text-3xl">{t("skyblock.pages.manage.title")}</h1>
      </div>
      <div className="sky-columns lg:grid-cols-2">
        <div>
          <Members own={own} />
          <Bans own={own} />
        </div>
        <div>
          <IslandSettings own={own} />
          <OwnSettings player={uuid} />
          <Parting own={own} />
        </div>
      </div>
    </SkyPage>
  );
}
