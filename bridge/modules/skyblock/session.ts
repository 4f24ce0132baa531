import { SKYBLOCK_ROUTES, type SkyReport } from "@/lib/modules/skyblock/protocol";
import type { Realm } from "@/lib/modules/skyblock/world/realms";
import { Bell, isOn, isRefusedBySite, keepDoing, nextSave } from "@/module-kit/bridge";
import type { Bridge, Game, GameFiles } from "@/module-kit/bridge";
import type { Wanted } from "./state";

/** A running game that has the data pack and the three dimensions. It holds for one connection. */
export interface SkyWorld {
  readonly game: Game;
  readonly files: GameFiles;
  /** Inside the server's folder. One may not exist until the game has saved a chunk there. */
  readonly regionFolders: Record<Realm, string>;
  /** The version that the data pack was made for. */
  readonly version: string;
}

/** What the module's loops share. */
export interface Sky {
  readonly bridge: Bridge;
  /** Set while the module is on and this server is the host. It outlasts an outage of the site. */
  state?: Wanted | undefined;
  /** The site's last word on whether this server is the host. Unset until it has given one. */
  isHost?: boolean | undefined;
  /** The site's clock minus this machine's, when the site last gave the state. */
  clockOffsetMs?: number;
  /** Set while the data pack is loaded, and the game has its dimensions. */
  world?: SkyWorld | undefined;
  /** One for each loop. `announce` rings them. */
  readonly bells: Set<Bell>;
  /** What the other loops have found out, for the next status that the site gets. */
  readonly status: { hasWorldGuard?: boolean; savedAt?: string };
}

/** All that a step needs in order to act. */
export interface Hosting {
  readonly sky: Sky;
  readonly state: Wanted;
  readonly world: SkyWorld;
}

const sessions = new WeakMap<Bridge, Sky>();

export function openSession(bridge: Bridge): Sky {
  const sky: Sky = { bridge, bells: new Set(), status: {} };
  sessions.set(bridge, sky);
  return sky;
}

export const sessionOf = (bridge: Bridge): Sky | undefined => sessions.get(bridge);

/** Wakes every loop, because the state or the world has changed. */
export function announce({ bells }: Sky): void {
  for (const bell of bells) bell.ring();
}

/** Whether the site has turned the module off, which the bridge learns at its next heartbeat. */
export const isSwitchedOff = (error: unknown): boolean =>
  isRefusedBySite(error) && error.code === "not_found";

/** Undefined unless this server runs SkyBlock right now. */
export function hostingOf(sky: Sky): Hosting | undefined {
  const { bridge, state, world } = sky;
  const isLive = isOn(bridge, "skyblock") && !bridge.stopping.aborted;
  return isLive && state && world && world.game === bridge.game ? { sky, state, world } : undefined;
}

/**
 * Runs a step while this server runs SkyBlock: at each change, and at the latest `everyMs` after
 * the last time. A step that throws is logged and tried again.
 */
export function keepHosting(
  sky: Sky,
  doing: string,
  everyMs: number,
  step: (hosting: Hosting) => Promise<void>,
): Promise<void> {
  const bell = new Bell();
  sky.bells.add(bell);
  return keepDoing(sky.bridge, doing, async () => {
    const hosting = hostingOf(sky);
    if (hosting)
      await step(hosting).catch((error: unknown) => {
        // Work that is cut short because this server no longer hosts is no trouble.
        if (hostingOf(sky) && !isSwitchedOff(error)) throw error;
      });
    await bell.wait(everyMs, sky.bridge.stopping);
  });
}

/**
 * Returns once the game has written everything that had happened before the call. That can take
 * as long as the rules' `saveSeconds`, or as a backup of the world. Throws if the game did not save.
 */
export async function requestSave({ sky, state, world }: Hosting): Promise<void> {
  const isSaved = await nextSave(sky.bridge, world.game, {
    seconds: () => (sky.state ?? state).rules.saveSeconds,
    isWanted: () => hostingOf(sky) !== undefined,
  });
  if (!isSaved) throw new Error("The game cannot save the world. Check its log, and its disk.");
}

/** Tells the site what was done. If this throws, the state still asks for the work. */
export async function report({ bridge }: Sky, ...reports: SkyReport[]): Promise<void> {
  await bridge.site(SKYBLOCK_ROUTES.reportSkyblockWork, { reports });
}
