import type { SkyIsland } from "@/lib/modules/skyblock/protocol";
import type { Realm } from "@/lib/modules/skyblock/world/realms";
import { createQueue, type Game } from "@/module-kit/bridge";
import { openJournal, type Build, type Journal } from "./journal";
import { hostingOf, keepHosting, type Hosting, type Sky } from "./session";

/** What the loops that change blocks and move players share. */
export interface Yard {
  readonly sky: Sky;
  readonly journal: Journal;
  /** Changes of blocks take turns here, so that nothing is built in a cell as it is cleared. */
  readonly inTurn: ReturnType<typeof createQueue>;
  /** The connection on which each unsaved build was last found whole. A crash ends a connection. */
  readonly standing: WeakMap<Build, Game>;
}

export type Works = Yard & Hosting;

export async function openYard(sky: Sky): Promise<Yard> {
  const journal = await openJournal(sky.bridge);
  return { sky, journal, inTurn: createQueue(), standing: new WeakMap() };
}

export const buildOf = ({ journal }: Yard, island: number, realm: Realm): Build | undefined =>
  journal.state.builds.find((build) => build.island === island && build.realm === realm);

/** Whether a build is unfinished, or may have been lost in a crash. */
export function isInDoubt(works: Works, island: number, realm: Realm): boolean {
  const build = buildOf(works, island, realm);
  return build !== undefined && works.standing.get(build) !== works.world.game;
}

/** Whether the site still gives an island this status. Ask after any wait. */
export const isStill = ({ sky }: Yard, { id, status }: SkyIsland): boolean =>
  hostingOf(sky)?.state.islands.get(id)?.status === status;

export function keepWorking(yard: Yard, doing: string, step: (works: Works) => Promise<void>) {
  const { sky } = yard;
  const everyMs = sky.bridge.timing.pollMs * 2;
  return keepHosting(sky, doing, everyMs, (hosting) => step({ ...yard, ...hosting }));
}
