import type { World } from "../world/world";

class QuotaSpent extends Error {}

/**
 * The game stops a command, or one of the tick's functions, once it has done too much. Each command
 * costs one, and so does each step of an `execute`.
 */
export class Quota {
  private left?: number;
  /** The most that one command, or one of the tick's functions, has cost so far. */
  mostSpent = 0;

  constructor(private readonly world: World) {}

  /** Work that starts within other work shares its quota. */
  within(work: () => void): void {
    if (this.left !== undefined) return work();
    const limit = Math.max(1, this.world.numberRule("max_command_sequence_length"));
    this.left = limit;
    try {
      work();
    } catch (error) {
      if (!(error instanceof QuotaSpent)) throw error;
      this.world.log.write(`Command execution stopped due to limit (executed ${limit} commands)`);
    } finally {
      this.mostSpent = Math.max(this.mostSpent, limit - this.left);
      this.left = undefined;
    }
  }

  spend(): void {
    if (this.left === undefined) return;
    if (this.left <= 0) throw new QuotaSpent();
    this.left -= 1;
  }
}
