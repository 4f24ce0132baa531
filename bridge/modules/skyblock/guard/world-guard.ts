import { DIMENSIONS, type Realm } from "@/lib/modules/skyblock/world/realms";
import { decodeText, worldFolder, type Game, type GameFiles } from "@/module-kit/bridge";
import type { Regions } from "./regions";
import { UnreadableRegions, withRegions } from "./regions-file";

// WorldGuard runs `rg define`, `rg addmember` and the like on another thread, after RCON has had its
// empty reply. Their order is uncertain and their failures are unseen. So the bridge edits the
// regions file instead, which it can read back.

const WORLDS = "plugins/WorldGuard/worlds";
const FILE = "regions.yml";
/** Over SFTP a file's time is in whole seconds, so a save can go unnoticed. */
const MOST_LOOKS = 8;
/** WorldGuard keeps no comment, so a file that starts with this one has not come back from it. */
const SIGNATURE = "# Edited by Classeur.\n";

export interface Server {
  game: Game;
  files: GameFiles;
  /** Leaves WorldGuard's other thread a moment to work. */
  wait: () => Promise<void>;
}

/** WorldGuard is there, but does not hold Classeur's regions. The message says why. */
export class RegionsFault extends Error {}

/** Paper's name for a dimension, if WorldGuard has made a folder for it. */
export async function guardedWorld({ game, files }: Server, realm: Realm) {
  if (!game.dialect.isPaper) return undefined;
  const name = `${await worldFolder(files)}_${DIMENSIONS[realm].replace(":", "_")}`;
  return (await files.list(WORLDS)).some((entry) => entry.name === name) ? name : undefined;
}

/** A name that a command cannot hold is left out, and WorldGuard then takes all its worlds. */
const runOn = ({ game }: Server, verb: "save" | "load", world: string) =>
  game.rcon.run(`rg ${verb}${/^[\w.-]+$/.test(world) ? ` -w ${world}` : ""}`);

/**
 * The file as WorldGuard has it in memory, with whatever an admin changed a moment ago. Undefined if
 * the plugin has been removed and has only left its folder behind.
 */
export async function readSaved(server: Server, world: string): Promise<string | undefined> {
  const { files, wait } = server;
  const folder = `${WORLDS}/${world}`;
  const savedAt = async () =>
    (await files.list(folder)).find(({ name }) => name === FILE)?.modifiedMs;
  const before = await savedAt();
  if (/^Unknown (or incomplete )?command/.test(await runOn(server, "save", world))) return;
  // WorldGuard deletes the file before it puts the new one in its place.
  for (let looks = 0; looks < MOST_LOOKS && [before, undefined].includes(await savedAt()); looks++)
    await wait();
  const bytes = await files.read(`${folder}/${FILE}`);
  const text = bytes && decodeText(bytes);
  if (text !== null && !text.startsWith(SIGNATURE)) return text;
  throw new RegionsFault(
    `WorldGuard does not save ${folder}/${FILE}. It may be disabled, or keep its regions in MySQL.`,
  );
}

/**
 * Compares WorldGuard's regions with those that are wanted, and sends the difference. `sent` proves
 * nothing, since WorldGuard loads them later: call again until the answer is `held`.
 */
export async function syncRegions(server: Server, realm: Realm, wanted: Regions) {
  const world = await guardedWorld(server, realm);
  const saved = world && (await readSaved(server, world));
  if (!world || saved === undefined) return "absent";
  const path = `${WORLDS}/${world}/${FILE}`;
  let changed: string | undefined;
  try {
    changed = withRegions(saved, wanted);
  } catch (error) {
    if (!(error instanceof UnreadableRegions)) throw error;
    throw new RegionsFault(`${path} is not a valid regions file, so it was left as it is.`);
  }
  if (changed === undefined) return "held";
  await server.files.write(path, SIGNATURE + changed);
  await runOn(server, "load", world);
  return "sent";
}
