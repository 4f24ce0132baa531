import { createQueue } from "../pacing";
import type { Game } from "./game";
import { isCrash } from "./replies";

/**
 * Keeps count of the saves that modules ask of the game. The game stands still during each one, so
 * a save that one module makes serves all the others, and they all wait before the next.
 */
export class WorldSaves {
  /** How many saves have started. The first has the number 1. */
  started = 0;
  /** The last save that has ended, and whether the game said that it worked. */
  last = { number: 0, isSaved: false };
  /** The requests whose time has come. */
  readonly due = new Set<object>();
  /**
   * One for each module that must act just before and after its saves, and so calls `run` itself.
   * While one returns true, the other modules leave the next save to it.
   */
  readonly leaders = new Set<() => boolean>();
  private endedAtMs = 0;
  private readonly enqueue = createQueue();

  get isUnderWay(): boolean {
    return this.started > this.last.number;
  }

  /** Takes a save from before the bridge restarted into account. */
  remember(endedAtMs: number): void {
    if (endedAtMs <= Date.now()) this.endedAtMs = Math.max(this.endedAtMs, endedAtMs);
  }

  /** How long a module must still wait, if it wants `seconds` between two saves. */
  msUntil(seconds: number): number {
    const elapsedMs = this.isUnderWay ? 0 : Date.now() - this.endedAtMs;
    // The clock may have been set back.
    return elapsedMs < 0 ? 0 : Math.max(0, seconds * 1000 - elapsedMs);
  }

  /**
   * Saves now, and returns false if the game says that it cannot. The game says "Saved the game"
   * even when it could write nothing, so only a file proves that a save has worked.
   */
  run(game: Game): Promise<boolean> {
    const save = { number: ++this.started, isSaved: false };
    this.due.clear();
    return this.enqueue(async () => {
      try {
        return (save.isSaved = await flushWorld(game));
      } finally {
        this.last = save;
        // The wait starts when the save ends, so that a slow save leaves the game time to run.
        this.endedAtMs = Date.now();
      }
    });
  }
}

/** A save that is not counted, for `bridge check`. False if the game says that it cannot save. */
export async function flushWorld(game: Game): Promise<boolean> {
  const reply = await game.run("save-all flush");
  return !isCrash(reply) && !reply.includes("Unable to save");
}
