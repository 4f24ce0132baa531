import { jobTurn } from "@/lib/core/ledger/command";
import { lockPlayers } from "@/lib/core/players/lock-players";
import { catchUp } from "@/lib/core/progression/settle";
import type { Context } from "@/lib/platform/db/context";

/**
 * Pays a player's retroactive rewards when they sign in on the site, as a join in the game does.
 */
export const greetPlayer = (context: Context, player: string): Promise<void> =>
  jobTurn(context, async (turn) => {
    await lockPlayers(turn.tx, [player]);
    await catchUp(turn, [player]);
  });
