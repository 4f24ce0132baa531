import { jobTurn } from "@/lib/core/ledger/command";
import { lockPlayers } from "@/lib/core/players/lock-players";
import { catchUp } from "@/lib/core/progression/settle";
import type { Context } from "@/lib/platform/db/context";

/** Signing in on the site counts as a join for retroactive rewards. */
export const greetPlayer = (context: Context, player: string): Promise<void> =>
  jobTurn(context, async (turn) => {
    await lockPlayers(turn.tx, [player]);
    await catchUp(turn, [player]);
  });
