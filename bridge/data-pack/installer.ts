import type { Game } from "../game/game";
import type { GameFiles } from "../host/game-files";
import type { DataPack } from "./generate";
import { loadedStamp, standingOf } from "./in-game";
import { DataPackFault, loadDataPack, removeDataPack, writeDataPack } from "./install";

/**
 * A reload whose reply is lost is tried again, but only this many times in all, because the reload
 * itself may be what makes the game drop the connection.
 */
const MOST_RELOADS = 3;

/** What has come of one data pack since the bridge started. */
interface History {
  unansweredReloads: number;
  /** Whether the game has loaded it or has kept it disabled. Another reload would change nothing. */
  isKnownToGame?: boolean;
  fault?: DataPackFault;
}

async function install(game: Game, files: GameFiles, dataPack: DataPack, history: History) {
  const { name, stamp } = dataPack;
  const before = await writeDataPack(game, files, dataPack);
  if ((await loadedStamp(game, name)) === stamp) return true;
  if (before === "same" && history.isKnownToGame && (await standingOf(game, name)) === "available")
    return false;
  if (history.unansweredReloads++ >= MOST_RELOADS) {
    await removeDataPack(game, files, name);
    throw new DataPackFault("The game did not answer when asked to load the data pack.");
  }
  const isLoaded = await loadDataPack(game, files, dataPack, before === "nothing");
  history.unansweredReloads = 0;
  return isLoaded;
}

/**
 * Returns a function that installs a data pack, and answers false if an operator has disabled it.
 * Since a reload pauses the game, a pack that has failed once throws the same `DataPackFault` again.
 */
export function createInstaller() {
  const histories = new Map<number, History>();
  return async (game: Game, files: GameFiles, dataPack: DataPack): Promise<boolean> => {
    const history = histories.get(dataPack.stamp) ?? { unansweredReloads: 0 };
    histories.set(dataPack.stamp, history);
    if (history.fault) throw history.fault;
    try {
      const isLoaded = await install(game, files, dataPack, history);
      history.isKnownToGame = true;
      return isLoaded;
    } catch (error) {
      if (error instanceof DataPackFault) history.fault = error;
      throw error;
    }
  };
}

export type Installer = ReturnType<typeof createInstaller>;
