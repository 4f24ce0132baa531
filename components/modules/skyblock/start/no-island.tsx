import { nextCreationAt } from "@/lib/modules/skyblock/islands/create";
import type { Faction } from "@/lib/modules/skyblock/world/factions";
import { CommandButton } from "@/module-kit/ui";
import { create } from "../actions";
import { skyContext } from "../context";
import { Dashboard } from "../home/dashboard";
import { Countdown } from "../parts/countdown";
import { FactionLink } from "../parts/links";
import { NEW_ISLAND } from "../parts/new-island";
import { Scene } from "../parts/scene";
import { IslandPicture } from "../pictures";
import { QuestSummary } from "../quests/summary";

interface Props {
  faction: Faction;
  hasHadChest: boolean;
  lastCreatedAt: Date | null;
}

export async function NoIsland({ faction, hasHadChest, lastCreatedAt }: Props) {
  const { now, t, sky, outage } = await skyContext();
  const allowedAt = nextCreationAt(sky, lastCreatedAt, now);
  return (
    <>
      <Scene faction={faction} picture={<IslandPicture island={NEW_ISLAND} />}>
        <div>
          <FactionLink faction={faction} />
          <h2 className="text-3xl sm:text-4xl">{t("skyblock.pages.create.title")}</h2>
        </div>
        <p>{t(`skyblock.pages.create.${hasHadChest ? "noChest" : "lead"}`)}</p>
        <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
          <CommandButton
            action={create}
            input={{}}
            className="button-primary"
            isDisabled={allowedAt !== null || (outage !== null && outage !== "offline")}
          >
            {t("skyblock.pages.create.button")}
          </CommandButton>
          {allowedAt && (
            <p className="text-sm">
              {t("skyblock.pages.create.wait")} <Countdown until={allowedAt} now={now} />
            </p>
          )}
        </div>
        <p className="text-sm">{t("skyblock.pages.create.orJoin")}</p>
      </Scene>
      <Dashboard />
      <QuestSummary />
    </>
  );
}
