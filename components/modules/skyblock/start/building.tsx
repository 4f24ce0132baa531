import { LoaderCircle } from "lucide-react";
import type { NamedIsland } from "@/lib/modules/skyblock/islands/queries";
import { skyContext } from "../context";
import { FactionLink } from "../parts/links";
import { Scene } from "../parts/scene";
import { IslandPicture } from "../pictures";
import { Steps } from "./welcome";

/** The page follows the island, so this gives way by itself once the server has built it. */
export async function Building({ island }: { island: NamedIsland }) {
  const { t, outage } = await skyContext();
  return (
    <>
      <Scene
        faction={island.faction}
        picture={<IslandPicture island={island} className="opacity-50" />}
      >
        <div>
          <FactionLink faction={island.faction} />
          <h2 className="text-3xl sm:text-4xl">{t("skyblock.pages.building.title")}</h2>
        </div>
        <p role="status" className="flex gap-2.5">
          <LoaderCircle className="shrink-0 animate-spin text-(--faction)" />
          {t(`skyblock.pages.building.${outage ? "stalled" : "lead"}`)}
        </p>
        <p className="text-sm">{t("skyblock.pages.building.hint")}</p>
      </Scene>
      <Steps />
    </>
  );
}
