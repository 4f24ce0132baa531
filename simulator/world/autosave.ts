import type { World } from "./world";

const TICKS_BETWEEN_SAVES = 6000;

const LATE_MS = 50;

/**
 * How a `save-all` goes wrong. After a `silent` failure, the game still replies "Saved the game". It
 * also does so before a `late` save has written command storage, as Paper does until 1.21.2.
 */
export type SaveFailure = "refused" | "silent" | "late";

/** When the game saves by itself, and what tests want to know of the saves that are asked for. */
export class Autosave {
  /** False after `save-off`. Players are saved all the same, and so is everything by `save-all`. */
  isOn = true;
  /** `pause-when-empty-seconds`. With 0 or less, the server never pauses. */
  pauseSeconds = 0;
  /** How many times `save-all` has run. */
  requested = 0;
  /** What becomes of each of the next `save-all`. */
  readonly failures: SaveFailure[] = [];
  private lateWrite?: NodeJS.Timeout;
  private ticks = 0;
  private emptyTicks = 0;

  reset(): void {
    clearTimeout(this.lateWrite);
    this.isOn = true;
    this.ticks = this.emptyTicks = 0;
  }

  private save(world: World): void {
    // Paper saves each player on a timer of their own, and so not with the world.
    if (!world.release.paper) world.savePlayers();
    if (this.isOn) world.save(["scoreboard", "storage", "chunks"]);
  }

  saveLate(world: World): void {
    world.save(["players", "scoreboard", "chunks"]);
    clearTimeout(this.lateWrite);
    this.lateWrite = setTimeout(() => world.save(["storage"]), LATE_MS);
  }

  /** Counts a tick. An empty server saves once, then stops ticking, but still answers commands. */
  pauses(world: World): boolean {
    const limit = world.release.since("1.21.2") ? this.pauseSeconds * 20 : 0;
    this.emptyTicks = world.online.length > 0 ? 0 : this.emptyTicks + 1;
    if (limit <= 0 || this.emptyTicks < limit) return false;
    if (this.emptyTicks === limit) {
      world.log.write(`Server empty for ${this.pauseSeconds} seconds, pausing`);
      this.save(world);
    }
    return true;
  }

  tick(world: World): void {
    if (++this.ticks % TICKS_BETWEEN_SAVES === 0) this.save(world);
    if (!world.release.paper) return;
    world.savePlayers(
      world.online.filter((player) => ++player.ticksUnsaved >= TICKS_BETWEEN_SAVES),
    );
  }
}
