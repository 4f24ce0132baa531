import { skyContext } from "@/components/modules/skyblock/context";
import { Milestones } from "@/components/modules/skyblock/milestones/track";
import { HudSwitch } from "@/components/modules/skyblock/parts/hud-switch";
import { EVERY_TEN_SECONDS, SkyPage } from "@/components/modules/skyblock/parts/sky-page";
import { skyTitle } from "@/components/modules/skyblock/parts/title";
import { QuestBoard } from "@/components/modules/skyblock/quests/board";
import { myQuests } from "@/components/modules/skyblock/quests/daily";
import { QuestPitch } from "@/components/modules/skyblock/quests/pitch";
import { ClaimBox } from "@/components/modules/skyblock/wallet/claim-box";
import { moduleOrNotFound } from "@/module-kit/pages";

export const generateMetadata = () => skyTitle(({ t }) => t("skyblock.pages.tabs.quests"));

export default async function QuestsPage() {
  moduleOrNotFound("skyblock");
  const [{ me, own }, daily] = await Promise.all([skyContext(), myQuests()]);
  // Progress refreshes the page, but no signal says that a debt has shrunk.
  const pace = daily?.today.some(({ debt }) => debt > 0) ? EVERY_TEN_SECONDS : {};
  return (
    <SkyPage {...pace} current="quests" topics={own ? [`skyblock/island/${own.island.id}`] : []}>
      {me && daily ? <QuestBoard player={me.uuid} daily={daily} /> : <QuestPitch />}
      {daily && <ClaimBox />}
      <Milestones />
      {me && daily && (
        <div className="sky-settings">
          <HudSwitch player={me.uuid} />
        </div>
      )}
    </SkyPage>
  );
}
