import type { FactionSheet } from "@/lib/modules/skyblock/levels/factions";
import { showcaseIslands } from "@/lib/modules/skyblock/views/directory";
import { Link } from "@/module-kit/ui";
import { skyContext } from "../context";
import { Emblem } from "../emblem";
import { Figures } from "../parts/figures";
import { Meter } from "../parts/meter";
import { NEW_ISLAND } from "../parts/new-island";
import { Scene } from "../parts/scene";
import { IslandPicture } from "../pictures";
import { FactionSpecialisation } from "../season/specialisation";
import { quadrantKey, shareOfLevel } from "./quadrants";

export async function Sheet({ sheet }: { sheet: FactionSheet }) {
  const { db, t, format, settings } = await skyContext();
  const { faction, level, missingLevels } = sheet;
  const [finest = NEW_ISLAND] = await showcaseIslands(db, 1, faction);
  const figures = (["members", "islands", "meanLevel", "bridges"] as const).map((name) => {
    const value = sheet[name];
    const text = value === null ? "–" : format.number(value, { maximumFractionDigits: 1 });
    return [t(`skyblock.pages.figures.${name}`), text] as const;
  });
  return (
    <Scene faction={faction} picture={<IslandPicture island={finest} />}>
      <div className="flex items-center gap-4">
        <Emblem faction={faction} size={64} />
        <div>
          <h1 className="text-3xl sm:text-5xl">{t(`skyblock.factions.${faction}`)}</h1>
          <p className="text-sm">{t(quadrantKey(faction))}</p>
        </div>
      </div>
      <div className="grid gap-1.5">
        <p className="text-2xl font-display text-(--faction)">
          {t("skyblock.pages.level", { level })}
        </p>
        <Meter
          share={shareOfLevel(sheet, settings.island_levels_per_faction_level)}
          label={t("skyblock.pages.progress.label")}
        />
        <p className="text-sm">
          {missingLevels === null
            ? t("skyblock.pages.progress.highest")
            : t("skyblock.pages.factions.missing", {
                total: sheet.islandLevels,
                missing: missingLevels,
                level: level + 1,
              })}
        </p>
      </div>
      <Figures figures={figures} />
      <Link href="/skyblock/season" className="justify-self-start hover:underline">
        <FactionSpecialisation faction={faction} />
      </Link>
    </Scene>
  );
}
