import type { Game } from "@/module-kit/bridge";
import { DISPLAY_DOWN, LEASE } from "../pack/display";
import { actionBarChanges, type ActionBars } from "./action-bar";
import { sidebarChanges, type ShownSidebar } from "./sidebar";

/** The data pack takes the display down after this long without news: 30 seconds. */
export const LEASE_TICKS = 600;

export interface Shown {
  sidebar?: ShownSidebar | undefined;
  actionBars: ActionBars;
}

const RENEWAL = `scoreboard players set ${LEASE} ${LEASE_TICKS}`;

export async function takeDown(game: Game): Promise<void> {
  for (const command of DISPLAY_DOWN) await game.run(command);
}

/** Makes the game show `wanted`. If it still shows `last`, only the changes are sent. */
export async function writeDisplay(game: Game, wanted: Shown, last?: Shown): Promise<void> {
  const renewal = game.execute(`if score ${LEASE} matches 1..`, RENEWAL);
  const before = last && (await game.run(renewal)).includes("Set ") ? last : undefined;
  if (!before) {
    await takeDown(game);
    // The lease comes first, so that the pack also clears away a display that is half written.
    await game.run(RENEWAL);
  }
  for (const command of [
    ...sidebarChanges(before?.sidebar, wanted.sidebar),
    ...actionBarChanges(game, before?.actionBars ?? new Map(), wanted.actionBars),
  ])
    await game.run(command);
}
