import type { Environment } from "@/lib/contracts/minecraft/worlds";
import type { GameFeature } from "@/lib/contracts/protocol/game-features";
import type { GameProfile } from "@/lib/contracts/protocol/game-link";
import type { ChatStyle } from "@/lib/contracts/protocol/game-notices";
import type { ServerStatus } from "@/lib/contracts/protocol/server-status";
import type { Bell } from "@/lib/platform/base/bell";
import { errorMessage } from "@/lib/platform/base/operator-error";
import type { Controls } from "./controls";
import type { ServerFiles } from "./files";
import type { Game } from "./game/game";
import { GameLost } from "./game/rcon";
import type { WorldSaves } from "./game/world-saves";
import type { Host } from "./host";
import { SftpLost } from "./host/sftp-lost";
import type { Journal, Player } from "./journal";
import type { Numbering } from "./numbering";
import type { Settings } from "./options";
import { pause, retryDelayMs, type Queue, type Timing } from "./pacing";
import { SiteError, type SiteClient } from "./site/client";
import type { Tickets } from "./tickets";

/** What the bridge's loops share. */
export interface Bridge {
  readonly settings: Settings;
  readonly timing: Timing;
  /** The bridge's own files. The game's files are `host.server`. */
  readonly files: ServerFiles;
  readonly host: Host;
  readonly journal: Journal;
  readonly numbering: Numbering;
  readonly site: SiteClient;
  readonly log: (line: string) => void;
  /** Aborted when the bridge is asked to stop. After that, no loop starts new work. */
  readonly stopping: AbortSignal;
  /** Deliveries and deposits go through `custody`, so that only one is under way at a time. */
  readonly queues: Record<"custody" | "reports" | "sightings", Queue>;
  readonly bells: Record<"courier" | "heartbeat" | "release", Bell>;
  /** Fires "change" when someone joins or leaves. */
  readonly roster: EventTarget;
  readonly status: ServerStatus;
  /** The text of each current warning, by its code. */
  readonly warnings: Map<string, string>;
  /** The features that a failed check has turned off on this server. */
  readonly turnedOff: Set<GameFeature>;
  /** How each online player wants to be spoken to, by UUID, once the site has said. */
  readonly styles: Map<string, ChatStyle>;
  readonly tickets: Tickets;
  readonly saves: WorldSaves;
  /** What each installed module lets players do, by its name. */
  readonly controls: Map<string, Controls>;
  /** The kind of world that each known dimension is, for the rules on drops. Modules add theirs. */
  readonly environments: Map<string, Environment>;
  /** The players who are online, by UUID. Empty while the game is not connected. */
  online: ReadonlyMap<string, Player>;
  /** Set while the game is connected and its scoreboard is ready. */
  game?: Game;
  /** Whether the data pack is loaded and in use. Unset until the game has been asked. */
  hasDataPack?: boolean;
  /** The site's settings for the game. Set once the site has sent them, in this run or earlier. */
  profile?: GameProfile;
}

/**
 * Sets a warning, or withdraws it if `detail` is false. A warning is logged once, and the admin
 * pages show it until it is withdrawn.
 */
export function warn(bridge: Bridge, code: string, detail: string | false): void {
  if ((bridge.warnings.get(code) ?? false) === detail) return;
  if (detail) bridge.log(detail);
  if (detail) bridge.warnings.set(code, detail);
  else bridge.warnings.delete(code);
  bridge.bells.heartbeat.ring();
}

/**
 * Whether the game, its SFTP host or the site is unreachable. `keepLinked` and the heartbeat report
 * outages, so other loops need not log them.
 */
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
