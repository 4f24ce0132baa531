import type { GameProfile } from "@/lib/contracts/protocol/game-link";
import type { ServerStatus } from "@/lib/contracts/protocol/server-status";
import type { Bell } from "@/lib/platform/base/bell";
import { errorMessage } from "@/lib/platform/base/operator-error";
import type { ServerFiles } from "./files";
import type { Game } from "./game/game";
import { GameLost } from "./game/rcon";
import type { Host } from "./host";
import { SftpLost } from "./host/sftp-lost";
import type { Journal, Player } from "./journal";
import type { Settings } from "./options";
import { pause, retryDelayMs, type Queue, type Timing } from "./pacing";
import { SiteError, type SiteClient } from "./site/client";

/** What the bridge's loops share. */
export interface Bridge {
  readonly settings: Settings;
  readonly timing: Timing;
  /** The bridge's own. The game's are `host.server`. */
  readonly files: ServerFiles;
  readonly host: Host;
  readonly journal: Journal;
  readonly site: SiteClient;
  readonly log: (line: string) => void;
  /** Aborted when the bridge is asked to stop: nothing new is begun. */
  readonly stopping: AbortSignal;
  /** `custody` is for whatever gives, takes or runs something. */
  readonly queues: Record<"custody" | "reports" | "sightings", Queue>;
  readonly bells: Record<"courier" | "heartbeat" | "roster" | "release", Bell>;
  readonly status: ServerStatus;
  /** By code. */
  readonly warnings: Map<string, string>;
  /** By UUID. Empty while the game is away. */
  online: ReadonlyMap<string, Player>;
  /** Set while the game is connected and its scoreboard is ready. */
  game?: Game;
  /** Set once the site has answered, in this run or an earlier one. */
  profile?: GameProfile;
}

/** Tells the operator once, and the admin pages until it is withdrawn. */
export function warn(bridge: Bridge, code: string, detail: string | false): void {
  if ((bridge.warnings.get(code) ?? false) === detail) return;
  if (detail) bridge.log(detail);
  if (detail) bridge.warnings.set(code, detail);
  else bridge.warnings.delete(code);
  bridge.bells.heartbeat.ring();
}

/** The link and the heartbeat each say when their side is away, so nothing else need. */
export const isOutage = (error: unknown): boolean =>
  error instanceof GameLost ||
  error instanceof SftpLost ||
  (error instanceof SiteError && error.isOutage);

/** Repeats a step until the bridge stops, backing off while it fails. */
export async function keepDoing(bridge: Bridge, doing: string, step: () => Promise<void>) {
  let failures = 0;
  let told: string | undefined;
  while (!bridge.stopping.aborted) {
    try {
      await step();
      failures = 0;
      told = undefined;
    } catch (error) {
      const line = `Trouble ${doing}: ${errorMessage(error)}`;
      if (!isOutage(error) && line !== told) bridge.log((told = line));
      const asked = error instanceof SiteError ? error.waitMs : 0;
      await pause(Math.max(asked, retryDelayMs(bridge.timing, failures++)), bridge.stopping);
    }
  }
}
