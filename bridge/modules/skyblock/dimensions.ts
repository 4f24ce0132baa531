import { DIMENSIONS, REALMS, type Realm } from "@/lib/modules/skyblock/world/realms";
import { readWorldNbt, readProperties, type Game, type GameFiles } from "@/module-kit/bridge";
import { intAt } from "@/module-kit/nbt";

/** That of 1.21.11. From the next version, Paper keeps dimensions where vanilla does. */
const LAST_WITH_PAPER_FOLDERS = 4671;

export const hasDimension = (game: Game, dimension: string): Promise<boolean> =>
  game.ask(`execute in ${dimension} if dimension ${dimension}`, (reply) =>
    reply.includes("Test passed") ? true : reply.includes("Unknown dimension") ? false : undefined,
  );

/** The game creates a data pack's dimensions only when it starts. */
export async function hasRealms(game: Game): Promise<boolean> {
  for (const realm of REALMS) if (!(await hasDimension(game, DIMENSIONS[realm]))) return false;
  return true;
}

export async function findRegionFolders(
  game: Game,
  files: GameFiles,
): Promise<Record<Realm, string>> {
  const { levelName } = await readProperties(files);
  const level = game.dialect.isPaper ? await readWorldNbt(files, "level.dat") : null;
  const isOld = !level || (intAt(level, "Data", "DataVersion") ?? 0) <= LAST_WITH_PAPER_FOLDERS;
  function folderOf(realm: Realm): string {
    const dimension = DIMENSIONS[realm];
    const isApart = game.dialect.isPaper && isOld;
    const world = isApart ? `${levelName}_${dimension.replace(":", "_")}` : levelName;
    return `${world}/dimensions/${dimension.replace(":", "/")}/region`;
  }
  return { sky: folderOf("sky"), nether: folderOf("nether"), end: folderOf("end") };
}
