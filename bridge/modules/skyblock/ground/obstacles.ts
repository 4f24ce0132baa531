import type { SkyIsland } from "@/lib/modules/skyblock/protocol";
import { RegionFault } from "@/lib/modules/skyblock/region/fault";
import { warn, type Bridge } from "@/module-kit/bridge";
import { MINUTE_MS } from "@/module-kit/shared";

/** Work on one island cannot go on for now. The message says why, in whole sentences. */
export class Obstacle extends Error {}

const WARNING = "skyblock_not_";
const LONGEST_WAIT_MS = 10 * MINUTE_MS;

interface Failure {
  message: string;
  times: number;
  retryAtMs: number;
}

/**
 * Keeps one island's trouble from holding up the others. Such an island is tried again after a
 * longer and longer wait, and the admin pages show a warning meanwhile.
 */
export class Obstacles {
  private readonly failures = new Map<number, Failure>();

  /** `outcome` completes the sentence "Island 12 cannot be…". */
  constructor(
    private readonly bridge: Bridge,
    private readonly outcome: string,
  ) {}

  /** Takes all the islands that need this work, and returns those that may be tried now. */
  dueAmong(islands: SkyIsland[]): SkyIsland[] {
    for (const id of this.failures.keys())
      if (!islands.some((island) => island.id === id)) this.failures.delete(id);
    this.tell();
    return islands.filter(({ id }) => (this.failures.get(id)?.retryAtMs ?? 0) <= performance.now());
  }

  /** Returns undefined if the work has met an obstacle. */
  async attempt<Result>({ id }: SkyIsland, work: () => Promise<Result>) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Obstacle || error instanceof RegionFault)) throw error;
      const times = this.failures.get(id)?.times ?? 0;
      const waitMs = Math.min(this.bridge.timing.heartbeatMs * 2 ** times, LONGEST_WAIT_MS);
      const retryAtMs = performance.now() + waitMs;
      this.failures.set(id, { message: error.message, times: times + 1, retryAtMs });
      this.tell();
      return undefined;
    }
  }

  private tell(): void {
    const { bridge, outcome } = this;
    const lines = [...this.failures].map(
      ([id, { message }]) => `Island ${id} cannot be ${outcome}. ${message}`,
    );
    warn(bridge, WARNING + outcome, lines.length > 0 && lines.join(" "));
  }
}

/** For when SkyBlock no longer runs on this server. */
export function withdrawObstacles(bridge: Bridge): void {
  for (const code of bridge.warnings.keys())
    if (code.startsWith(WARNING)) warn(bridge, code, false);
}
