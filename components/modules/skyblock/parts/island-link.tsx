import type { NamedIsland } from "@/lib/modules/skyblock/islands/queries";
import { Link } from "@/module-kit/ui";
import { skyContext } from "../context";
import { Emblem } from "../emblem";
import { islandPath } from "../paths";
import { IslandPicture } from "../pictures";

/** A small picture of an island, with its name, faction and level. */
export async function IslandLink({ island }: { island: NamedIsland }) {
  const { t, nameOf } = await skyContext();
  const { faction, level } = island;
  return (
    <Link href={islandPath(island.id)} data-faction={faction} className="sky-island-link">
      <IslandPicture island={island} size="small" className="sky" />
      <b>{nameOf(island)}</b>{" "}
      <small>
        <Emblem faction={faction} />
        {t(`skyblock.factions.${faction}`)} · {t("skyblock.pages.level", { level })}
      </small>
    </Link>
  );
}
