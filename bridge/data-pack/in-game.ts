import type { Game } from "../game/game";
import { readScore } from "../game/replies";
import { STATE } from "../game/scoreboard";
import { STAMP_FUNCTION, STAMP_HOLDER } from "./generate";
import { SAMPLE_KILL_ADVANCEMENT } from "./kills";
import { USE_ADVANCEMENT } from "./uses";

export const FILE_NAME = "classeur.zip";
/** How the `datapack` command names the data pack. */
export const GAME_NAME = `"file/${FILE_NAME}"`;

/**
 * The stamp of the data pack that is loaded, or null if none is. It is asked through `if function`,
 * because the game echoes the `function` command to operators.
 */
export async function loadedStamp(game: Game): Promise<number | null> {
  const reading = `scoreboard players get ${STAMP_HOLDER} ${STATE}`;
  const command = game.execute(`if function ${STAMP_FUNCTION}`, reading);
  const ask = async () => readScore(await game.run(command), STAMP_HOLDER);
  // Without the data pack the reply is empty, as it also is when another RCON client erases it.
  return (await ask()) ?? (await ask()) ?? null;
}

/** Whether the game sees the data pack's file, and whether it has enabled it. */
export async function standingOf(game: Game): Promise<"enabled" | "available" | "unseen"> {
  for (const list of ["enabled", "available"] as const) {
    const isListed = await game.ask(`datapack list ${list}`, (reply) =>
      /There are .* data pack/.test(reply) ? reply.includes(`[file/${FILE_NAME} `) : undefined,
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
