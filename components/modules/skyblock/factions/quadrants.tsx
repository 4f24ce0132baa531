import type { ReactNode } from "react";
import { factionSheets, type FactionSheet } from "@/lib/modules/skyblock/levels/factions";
import { QUADRANTS, type Faction } from "@/lib/modules/skyblock/world/factions";
import { Link } from "@/module-kit/ui";
import { skyContext } from "../context";
import { Emblem } from "../emblem";
import { Figures } from "../parts/figures";
import { Meter } from "../parts/meter";
import { factionPath } from "../paths";
import { FactionSpecialisation } from "../season/specialisation";

/** The message that says where a faction's quadrant lies. */
export function quadrantKey(faction: Faction) {
  const { x, z } = QUADRANTS[faction];
  return `skyblock.pages.quadrants.${z < 0 ? "north" : "south"}${x < 0 ? "West" : "East"}` as const;
}

export const shareOfLevel = ({ missingLevels }: FactionSheet, levelsPerLevel: number): number =>
  1 - (missingLevels ?? 0) / levelsPerLevel;

/** The four factions, laid out as they are in the world. `under` ends each one's card. */
export async function Quadrants({ under }: { under?: (faction: Faction) => ReactNode }) {
  const { db, t, format, settings } = await skyContext();
  const sheets = await factionSheets(db, settings);
  return (
    <ul className="sky-quadrants">
      {sheets.map((sheet) => {
        const { faction, level, missingLevels } = sheet;
        return (
          <li key={faction} data-faction={faction}>
            <Link href={factionPath(faction)}>
              <Emblem faction={faction} size={64} />
              <span>
                <b>{t(`skyblock.factions.${faction}`)}</b>
                <small>{t(quadrantKey(faction))}</small>
              </span>
              <strong>{t("skyblock.pages.level", { level })}</strong>
            </Link>
            <div className="grid gap-1.5">
              <Meter share={shareOfLevel(sheet, settings.island_levels_per_faction_level)} />
              {missingLevels !== null && (
                <p className="text-xs text-muted max-sm:hidden">
                  {t("skyblock.pages.factions.toGo", { missing: missingLevels, level: level + 1 })}
                </p>
              )}
            </div>
            <div className="grid items-center gap-3 md:grid-cols-[1fr_auto]">
              <Figures
                figures={(["members", "islands", "bridges"] as const).map((name) => [
                  t(`skyblock.pages.figures.${name}`),
                  format.number(sheet[name]),
                ])}
              />
              <FactionSpecialisation faction={faction} />
            </div>
            {under?.(faction)}
          </li>
        );
      })}
    </ul>
  );
}
