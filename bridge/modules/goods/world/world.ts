import { readProperties, readRelease, type Game, type GameFiles } from "@/module-kit/bridge";
import { gunzipNbt, intAt, readNbt, compoundAt, stringOf } from "@/module-kit/nbt";
import { LEDGER } from "./functions";

/** Goods cannot move on this server. The message says why, in whole sentences. */
export class WorkshopFault extends Error {}

/** A running game and its files. It holds for one connection, since a restart may be an upgrade. */
export interface World {
  game: Game;
  files: GameFiles;
  /** The world's folder, inside the server's. */
  folder: string;
  dataVersion: number;
  /** Undefined until a trial has run on this world. */
  id: string | undefined;
  /** The storage that notes saves and taken stacks. */
  ledger: string;
}

export const WORLD_ID_FILE = "classeur-world-id.txt";

/** That of 1.21.11. The next version moved most of a world's files. */
const LAST_OLD_LAYOUT = 4671;

export function pathsOf({ folder, dataVersion }: World) {
  const isOld = dataVersion <= LAST_OLD_LAYOUT;
  return {
    player: (uuid: string) => `${folder}/${isOld ? "playerdata" : "players/data"}/${uuid}.dat`,
    storage: (namespace: string) =>
      `${folder}/data/${isOld ? `command_storage_${namespace}` : `${namespace}/command_storage`}.dat`,
    structures: (namespace: string) =>
      `${folder}/generated/${namespace}/${isOld ? "structures" : "structure"}`,
  };
}

async function readLevel(files: GameFiles, folder: string) {
  const file = await files.read(`${folder}/level.dat`);
  try {
    const level = await gunzipNbt(file ?? Buffer.of());
    const version = compoundAt(level, "Data", "Version");
    const name = version && stringOf((await readNbt(version)).Name);
    return { name, dataVersion: intAt(level, "Data", "DataVersion") };
  } catch {
    return {};
  }
}

export async function openWorld(game: Game, files: GameFiles, ledger = LEDGER): Promise<World> {
  // Unlike `worldFolder`, this does not fall back on "world" when the file is out of reach.
  const { levelName: folder } = await readProperties(files);
  const { name, dataVersion } = await readLevel(files, folder);
  if (!dataVersion) throw new WorkshopFault(`The file ${folder}/level.dat cannot be read.`);
  // An item that is labelled with too old a version would be upgraded a second time.
  const running = (await readRelease(files))?.gameVersion;
  if (name && running && name !== running)
    throw new WorkshopFault(`The world has not been saved by ${running} yet. Run /save-all.`);
  const id = (await files.read(`${folder}/${WORLD_ID_FILE}`, 100))?.toString().trim();
  return { game, files, folder, dataVersion, id, ledger };
}
