import type { Game } from "../game/game";
import { readScore } from "../game/replies";
import { STATE } from "../game/scoreboard";
import { CORE_PACK, type PackName } from "./generate";
import { SAMPLE_KILL_ADVANCEMENT } from "./kills";
import { USE_ADVANCEMENT } from "./uses";

export const fileNameOf = ({ namespace }: PackName): string => `${namespace}.zip`;
/** How the `datapack` command names the data pack. */
export const gameNameOf = (name: PackName): string => `"file/${fileNameOf(name)}"`;

/**
 * The stamp of the data pack that is loaded, or null if none is. It is asked through `if function`,
 * because the game echoes the `function` command to operators.
 */
export async function loadedStamp(game: Game, name = CORE_PACK): Promise<number | null> {
  const reading = `scoreboard players get ${name.stampHolder} ${STATE}`;
  const command = game.execute(`if function ${name.namespace}:stamp`, reading);
  const ask = async () => readScore(await game.run(command), name.stampHolder);
  // Without the data pack the reply is empty, as it also is when another RCON client erases it.
  return (await ask()) ?? (await ask()) ?? null;
}

/** Whether the game sees the data pack's file, and whether it has enabled it. */
export async function standingOf(
  game: Game,
  name = CORE_PACK,
): Promise<"enabled" | "available" | "unseen"> {
  for (const list of ["enabled", "available"] as const) {
    const isListed = await game.ask(`datapack list ${list}`, (reply) =>
      /There are .* data pack/.test(reply)
        ? reply.includes(`[file/${fileNameOf(name)} `)
        : undefined,
    );
    if (isListed) return list;
  }
  return "unseen";
}

/**
 * Whether the game has the data pack's advancements, which it can drop while keeping the functions.
 * Undefined if no player is online. Revoking changes nothing, since no player keeps these advancements.
 */
export async function hasAdvancements(game: Game): Promise<boolean | undefined> {
  for (const id of [USE_ADVANCEMENT, SAMPLE_KILL_ADVANCEMENT]) {
    const reply = await game.run(`advancement revoke @a[limit=1] only ${id}`);
    if (reply.includes("Unknown advancement")) return false;
    if (reply.includes("No player was found")) return undefined;
  }
  return true;
}
