import type { Bridge } from "../context";
import type { Game } from "../game/game";
import { GameLost } from "../game/rcon";
import { pause } from "../pacing";
import { isBeingBackedUp } from "./backups";

export interface SaveRequest {
  /** The least time between two saves. */
  seconds: () => number;
  /** The wait ends as soon as this returns false. */
  isWanted?: () => boolean;
}

/**
 * Waits for a save that starts after this call, and makes it if no other module does. It makes none
 * during a backup of the world. Returns false if the save failed, or is no longer wanted.
 */
export async function nextSave(bridge: Bridge, game: Game, request: SaveRequest): Promise<boolean> {
  const { saves, host, timing, stopping } = bridge;
  const { seconds, isWanted = () => true } = request;
  const number = saves.started + 1;
  const isItsTime = () => saves.started < number && !saves.isUnderWay && !saves.msUntil(seconds());
  let dueAtMs: number | undefined;

  async function saveIfDue(): Promise<void> {
    const isHeld = isItsTime() && host.server && (await isBeingBackedUp(game, host.server));
    if (isHeld || !isItsTime()) {
      dueAtMs = undefined;
      return void saves.due.delete(request);
    }
    dueAtMs ??= performance.now();
    // A leader that is stuck, for instance on the site, does not hold the others up for ever.
    const isPatient = performance.now() - dueAtMs < timing.replyMs;
    if (isPatient && [...saves.leaders].some((isWaiting) => isWaiting())) saves.due.add(request);
    else await saves.run(game);
  }

  try {
    for (;;) {
      if (stopping.aborted || bridge.game !== game) throw new GameLost("the game was not saved");
      if (saves.last.number >= number) return saves.last.isSaved;
      if (!isWanted()) return false;
      await saveIfDue();
      if (saves.last.number < number) await pause(timing.pollMs, stopping);
    }
  } finally {
    saves.due.delete(request);
  }
}
