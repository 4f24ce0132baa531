import { randomBytes } from "node:crypto";
import { flushWorld } from "@/module-kit/bridge";
import { readStorage } from "./saved-files";
import type { World } from "./world";

/** The game did not save. The message says what was seen, in a whole sentence. */
export class SaveFailed extends Error {}

/**
 * Has the game save everything, and returns the ledger as it was saved. The game says "Saved the
 * game" even when it could write nothing, so the proof is a new number that must reach the disk.
 */
export async function saveWorld(world: World, flush = flushWorld): Promise<Buffer> {
  const { game, ledger } = world;
  const nonce = randomBytes(8).toString("hex");
  await game.run(`data modify storage ${ledger} save set value "${nonce}"`);
  if (!(await flush(game))) throw new SaveFailed("The game says that it cannot save the world.");
  const saved = await readStorage(world, ledger, { expected: nonce });
  if (!saved) throw new SaveFailed(`The game's save did not reach the folder ${world.folder}.`);
  if (saved.dataVersion !== world.dataVersion)
    throw game.rcon.close("the world was saved by another version than level.dat named");
  return saved.contents;
}
