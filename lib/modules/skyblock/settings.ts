import { liveModuleFile, type Db } from "@/module-kit/site";
import { SKYBLOCK_FILE, type SkyblockSettings } from "./file";
import type { Layout } from "./world/grid";
import { REALMS, type Realm } from "./world/realms";

let last: { text: string; settings: SkyblockSettings } | undefined;

/** The live skyblock.yml. A site that has no such file gets the defaults. */
export async function skyblockSettings(db: Db): Promise<SkyblockSettings> {
  const text = (await liveModuleFile(db, SKYBLOCK_FILE.name)) ?? "";
  if (last?.text !== text)
    last = { text, settings: SKYBLOCK_FILE.read(text, { isPublished: true }) };
  return last.settings;
}

/** The layout that the file asks for. Only `loadSky` knows whether another one is frozen. */
export const wantedLayout = (settings: SkyblockSettings): Layout => ({
  cellSide: settings.cell_side,
  gap: settings.gap,
  surfaceY: settings.surface_y,
});

export const openRealms = (settings: SkyblockSettings): Realm[] =>
  REALMS.filter((realm) => realm === "sky" || settings[realm]);
