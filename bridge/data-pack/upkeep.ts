import type { Bridge } from "../context";
import type { Game } from "../game/game";
import { addMobs, listObjectives } from "../game/scoreboard";
import type { GameFiles } from "../host/game-files";
import { versionOf } from "./eras";
import { CORE_PACK, generateDataPack } from "./generate";
import { fileNameOf, loadedStamp, standingOf } from "./in-game";
import { DataPackFault, removeDataPack } from "./install";
import { createInstaller } from "./installer";
import { failed, found, type Finding } from "./states";

const TRY_AGAIN = "Restart the bridge to try again.";
const SILENT =
  "The data pack is enabled but does not answer, as happens when the game changes version. Start " +
  "the bridge with --data-pack to replace it.";

async function wantedDataPack({ host, profile }: Bridge, game: Game) {
  return generateDataPack(await versionOf(game, host.server), {
    mobs: await addMobs(game, profile?.mobs ?? [], await listObjectives(game)),
    marksSpawners: game.dialect.isPaper,
  });
}

async function remove(game: Game, files: GameFiles | undefined): Promise<Finding> {
  await removeDataPack(game, files, CORE_PACK);
  if ((await loadedStamp(game)) === null) return found("absent");
  throw new DataPackFault(
    `The data pack is still loaded. Delete ${fileNameOf(CORE_PACK)} and any copy of it from the world's datapacks folder, then run /reload.`,
  );
}

async function observe(bridge: Bridge, game: Game, stamp: number | null): Promise<Finding> {
  if (stamp !== null)
    return found(stamp === (await wantedDataPack(bridge, game))?.stamp ? "loaded" : "outdated");
  const standing = await standingOf(game);
  if (standing === "enabled") return failed(SILENT);
  if (standing === "available") return found("disabled");
  return found(bridge.host.server ? "absent" : "no_files");
}

/**
 * Returns a function that brings the data pack to what the owner's flags ask, given the stamp of
 * the one that is loaded, and says how things then stand.
 */
export function createUpkeep(bridge: Bridge) {
  const install = createInstaller();

  async function keepInstalled(game: Game, files: GameFiles): Promise<Finding> {
    const dataPack = await wantedDataPack(bridge, game);
    if (!dataPack) return found("unsupported");
    try {
      return found((await install(game, files, dataPack)) ? "loaded" : "disabled");
    } catch (error) {
      if (!(error instanceof DataPackFault)) throw error;
      return failed(`${error.message} ${TRY_AGAIN}`);
    }
  }

  return async (game: Game, stamp: number | null): Promise<Finding> => {
    const { settings, host, turnedOff } = bridge;
    if (settings.dataPack === false)
      return remove(game, host.server).catch((error: unknown) => {
        if (error instanceof DataPackFault) return { code: "failed", detail: error.message };
        throw error;
      });
    if (turnedOff.has("data_pack")) return found("turned_off");
    if (settings.dataPack && host.server) return keepInstalled(game, host.server);
    return observe(bridge, game, stamp);
  };
}
