import type { IslandCard } from "@/lib/modules/skyblock/views/directory";
import { Link } from "@/module-kit/ui";
import { skyContext } from "../context";
import { Emblem } from "../emblem";
import { islandPath } from "../paths";
import { IslandPicture } from "../pictures";

export async function IslandCards({ islands }: { islands: IslandCard[] }) {
  const { t, nameOf } = await skyContext();
  return (
    <ul className="sky-cards">
      {islands.map((island) => (
        <li key={island.id} data-faction={island.faction}>
          <Link href={islandPath(island.id)}>
            <span className="sky">
              <IslandPicture island={island} size="small" />
              <span className="badge">{t("skyblock.pages.level", { level: island.level })}</span>
            </span>
            <b>{nameOf(island)}</b>
            <small>
              <Emblem faction={island.faction} />
              <span className="max-sm:sr-only">
                {t(`skyblock.factions.${island.faction}`)} ·
              </span>{" "}
              {t("skyblock.pages.memberCount", { count: island.memberCount })}
            </small>
          </Link>
        </li>
      ))}
    </ul>
  );
}
