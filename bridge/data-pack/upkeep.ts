import type { Bridge } from "../context";
import type { Game } from "../game/game";
import { addMobs, listObjectives } from "../game/scoreboard";
import { readRelease } from "../game/server-files";
import type { GameFiles } from "../host/game-files";
import { probeVersion } from "./eras";
import { generateDataPack, type DataPack } from "./generate";
import { FILE_NAME, loadedStamp, standingOf } from "./in-game";
import { DataPackFault, loadDataPack, removeDataPack, writeDataPack } from "./install";
import { failed, found, type Finding } from "./states";

/**
 * A reload whose reply is lost is tried again, but only this many times in all, because the reload
 * itself may be what makes the game drop the connection.
 */
const MOST_RELOADS = 3;

const TRY_AGAIN = "Restart the bridge to try again.";
const SILENT =
  "The data pack is enabled but does not answer, as happens when the game changes version. Start " +
  "the bridge with --data-pack to replace it.";

/** What has come of one data pack since the bridge started. */
interface History {
  unansweredReloads: number;
  /** Whether the game has loaded it or has kept it disabled. Another reload would change nothing. */
  isKnownToGame?: boolean;
  fault?: Finding;
}

async function wantedDataPack({ host, profile }: Bridge, game: Game) {
  const logged = host.server && (await readRelease(host.server))?.gameVersion;
  const version = logged && /^\d+(\.\d+)+$/.test(logged) ? logged : await probeVersion(game);
  return generateDataPack(version, {
    mobs: await addMobs(game, profile?.mobs ?? [], await listObjectives(game)),
    marksSpawners: game.dialect.isPaper,
  });
}

async function install(game: Game, files: GameFiles, dataPack: DataPack, history: History) {
  const before = await writeDataPack(game, files, dataPack);
  if ((await loadedStamp(game)) === dataPack.stamp) return true;
  if (before === "same" && history.isKnownToGame && (await standingOf(game)) === "available")
    return false;
  if (history.unansweredReloads++ >= MOST_RELOADS) {
    await removeDataPack(game, files);
    throw new DataPackFault("The game did not answer when asked to load the data pack.");
  }
  const isLoaded = await loadDataPack(game, files, dataPack.stamp, before === "nothing");
  history.unansweredReloads = 0;
  return isLoaded;
}

async function remove(game: Game, files: GameFiles | undefined): Promise<Finding> {
  await removeDataPack(game, files);
  if ((await loadedStamp(game)) === null) return found("absent");
  throw new DataPackFault(
    `The data pack is still loaded. Delete ${FILE_NAME} and any copy of it from the world's datapacks folder, then run /reload.`,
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
  const histories = new Map<number, History>();

  async function keepInstalled(game: Game, files: GameFiles): Promise<Finding> {
    const dataPack = await wantedDataPack(bridge, game);
    if (!dataPack) return found("unsupported");
    const history = histories.get(dataPack.stamp) ?? { unansweredReloads: 0 };
    histories.set(dataPack.stamp, history);
    if (history.fault) return history.fault;
    try {
      const isLoaded = await install(game, files, dataPack, history);
      history.isKnownToGame = true;
      return found(isLoaded ? "loaded" : "disabled");
    } catch (error) {
      if (!(error instanceof DataPackFault)) throw error;
      return (history.fault = failed(`${error.message} ${TRY_AGAIN}`));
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
