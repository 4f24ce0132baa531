import { GRANT_STORAGE } from "@/lib/contracts/minecraft/grant-command";
import { keepDoing, type Bridge } from "../context";
import type { Game } from "../game/game";
import { firstEntry, readEntry, removeEntry, stampFirst } from "../game/grant-queue";
import { pause } from "../pacing";

// Grants are queued in the world's command storage. An entry is removed only once the site has it,
// and the site ignores repeats. So the bridge keeps no state for them, and any step can be
// repeated.

const POLLS_BETWEEN = 5;
const STORAGE = `storage ${GRANT_STORAGE}`;

async function drain(bridge: Bridge, game: Game): Promise<void> {
  let last: string | undefined;
  while (!bridge.stopping.aborted) {
    const entry = await firstEntry(game);
    if (entry === null) return;
    if (entry === last)
      throw new Error(`${entry.slice(0, 100)} is in the way. Run: data remove ${STORAGE} queue[0]`);
    last = entry;
    const grant = readEntry(entry);
    if (!grant) {
      await stampFirst(game);
      continue;
    }
    const { ticket, line, filter } = grant;
    const { state } = await bridge.site("recordConsoleGrant", { ticket, line });
    if (state === "malformed" || state === "unknown_asset")
      bridge.log(`The grant ${JSON.stringify(line)} gave nothing (${state}). See /admin/commands.`);
    await removeEntry(game, filter);
  }
}

/**
 * Sends the site the grants that vote plugins and web stores queue. While the queue is empty, each
 * poll is one command, which is not echoed to operators.
 */
export const keepDrainingGrants = (bridge: Bridge): Promise<void> =>
  keepDoing(bridge, "passing on console grants", async () => {
    if (bridge.game && !bridge.turnedOff.has("grants")) await drain(bridge, bridge.game);
    await pause(bridge.timing.pollMs * POLLS_BETWEEN, bridge.stopping);
  });
