import type { Game } from "@/module-kit/bridge";
import { compoundAt, compoundsIn, numberOf, stringOf } from "@/module-kit/nbt";
import { holds } from "./call";
import { LEDGER } from "./functions";
import { readFields } from "./saved-files";

// The world keeps its own copy of each stack from the moment that it is taken until the site has
// heard of it. So a bridge that loses its journal loses no deposit.

export const hasTakenStacks = (game: Game): Promise<boolean> =>
  holds(game, `if data storage ${LEDGER} taken[0]`);

export const strikeOut = (game: Game, id: string) =>
  game.run(`data remove storage ${LEDGER} taken[{id:"${id}"}]`);

/** Reads the ledger that `saveWorld` returns. */
export async function takenStacksIn(ledger: Buffer) {
  const stacks = [];
  for (const entry of compoundsIn(ledger, "taken").values()) {
    const fields = await readFields(entry, "id", "player", "version");
    const [id, player] = [stringOf(fields.id), stringOf(fields.player)];
    const [dataVersion, bytes] = [numberOf(fields.version), compoundAt(entry, "stack")];
    if (id && player && dataVersion && bytes) stacks.push({ id, player, dataVersion, bytes });
  }
  return stacks;
}
