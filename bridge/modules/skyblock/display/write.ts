import type { Game } from "@/module-kit/bridge";
import { DISPLAY_DOWN, LEASE, LEASE_TICKS } from "../pack/display";
import { idOf } from "../pack/names";
import { actionBarChanges, type ActionBars } from "./action-bar";
import { sidebarChanges, type ShownSidebar } from "./sidebar";

export interface Shown {
  sidebar?: ShownSidebar | undefined;
  actionBars: ActionBars;
}

/** False if the pack has taken the display down. */
async function renew(game: Game): Promise<boolean> {
  const reading = `scoreboard players get ${LEASE}`;
  const reply = await game.run(game.execute(`if function ${idOf("display/renew")}`, reading));
  return reply.includes(` has ${LEASE_TICKS} `);
}

export async function takeDown(game: Game): Promise<void> {
  for (const command of DISPLAY_DOWN) await game.run(command);
}

/** Makes the game show `wanted`. If it still shows `last`, only the changes are sent. */
export async function writeDisplay(game: Game, wanted: Shown, last?: Shown): Promise<void> {
  const before = last && (await renew(game)) ? last : undefined;
  if (!before) {
    await takeDown(game);
    // The lease comes first, so that the pack also clears away a display that is half written.
    await game.run(`scoreboard players set ${LEASE} ${LEASE_TICKS}`);
  }
  for (const command of [
    ...sidebarChanges(before?.sidebar, wanted.sidebar),
    ...actionBarChanges(game, before?.actionBars ?? new Map(), wanted.actionBars),
  ])
    await game.run(command);
}
