import { strToU8, zipSync } from "fflate";
import { errorMessage } from "@/lib/platform/base/operator-error";
import { isOutage } from "../context";
import type { Game } from "../game/game";
import { readProperties } from "../game/server-files";
import type { GameFiles } from "../host/game-files";
import type { DataPack, PackName } from "./generate";
import { fileNameOf, gameNameOf, loadedStamp, standingOf } from "./in-game";

/** The data pack cannot be installed or removed. The message says why, in whole sentences. */
export class DataPackFault extends Error {}

/** Every entry has this date, so that the same files always give the same bytes. */
const DATE = new Date(2000, 0, 1);

/** The data pack is one zip, which is replaced in one step. So no reload can see half of it. */
function zipOf({ files }: DataPack): Uint8Array {
  const entries = [...files].map(([path, text]) => [path, strToU8(text)] as const);
  return zipSync(Object.fromEntries(entries), { mtime: DATE });
}

async function placeOf(files: GameFiles, name: PackName) {
  const { levelName } = await readProperties(files);
  return { world: levelName, file: `${levelName}/datapacks/${fileNameOf(name)}` };
}

function explain(error: unknown, what: string): never {
  throw isOutage(error) ? error : new DataPackFault(`${what}: ${errorMessage(error)}.`);
}

/** Puts the data pack in the world's folder, and returns what was there before. */
export async function writeDataPack(game: Game, files: GameFiles, dataPack: DataPack) {
  const { name } = dataPack;
  const { world, file } = await placeOf(files, name);
  if ((await files.list(world)).length === 0)
    throw new DataPackFault(`The world's folder, ${world}, is not beside server.properties.`);
  const unwritable = (error: unknown) => explain(error, `${file} cannot be written`);
  const [before, bytes] = [await files.read(file).catch(unwritable), zipOf(dataPack)];
  if (before?.equals(bytes)) return "same";
  try {
    await files.write(file, bytes);
  } catch (error) {
    if (isOutage(error) || (await standingOf(game, name)) !== "enabled") unwritable(error);
    // Windows refuses to replace a zip that the game has open.
    await game.run(`datapack disable ${gameNameOf(name)}`);
    await files
      .write(file, bytes)
      .finally(() => game.run(`datapack enable ${gameNameOf(name)}`))
      .catch(unwritable);
  }
  return before ? "other" : "nothing";
}

async function deleteFile(files: GameFiles, name: PackName): Promise<void> {
  const { file } = await placeOf(files, name);
  await files.remove(file).catch((error: unknown) => explain(error, `${file} cannot be deleted`));
}

/**
 * Has the game load the file. Returns false if an operator has disabled it. A file that `isNew` is
 * enabled anyway, because the game then only remembers that an earlier file was disabled.
 */
export async function loadDataPack(
  game: Game,
  files: GameFiles,
  { name, stamp }: DataPack,
  isNew: boolean,
) {
  // The game answers once the reload is over. On Paper, `run` adds the `minecraft:` prefix, without
  // which this would be Bukkit's reload of every plugin.
  let reply = await game.run("reload");
  if ((await loadedStamp(game, name)) === stamp) return true;
  const hasFailed = () => reply.includes("Reload failed");
  if (!hasFailed() && (await standingOf(game, name)) === "available") {
    if (!isNew) return false;
    reply = await game.run(`datapack enable ${gameNameOf(name)}`);
  }
  if ((await loadedStamp(game, name)) === stamp) return true;
  // From 26.3, a data pack that does not load can also keep the server from starting.
  await removeDataPack(game, files, name);
  throw new DataPackFault(
    hasFailed()
      ? "The game could not reload its data packs, so Classeur's was deleted again. The server's log names the file at fault, which may be in another data pack."
      : "The game did not load the data pack, so it was deleted again. See the server's log.",
  );
}

/** Unloads the data pack, and deletes its file if that is within reach. Its scores are kept. */
export async function removeDataPack(
  game: Game,
  files: GameFiles | undefined,
  name: PackName,
): Promise<void> {
  if ((await standingOf(game, name)) === "enabled")
    await game.run(`datapack disable ${gameNameOf(name)}`);
  if (files) await deleteFile(files, name);
}
