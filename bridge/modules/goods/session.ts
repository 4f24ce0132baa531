import { Bell, createQueue, isOn, type Bridge, type Game } from "@/module-kit/bridge";
import { openJournal } from "./journal";
import type { Workshop } from "./world/workshop";

/** What the module's loops share. */
export interface Goods {
  readonly bridge: Bridge;
  readonly journal: Awaited<ReturnType<typeof openJournal>>;
  /** Moves, uses of the barrel and saves take turns here. Cards have their own queue. */
  readonly inTurn: ReturnType<typeof createQueue>;
  /** Rung when something starts to wait for a save. */
  readonly bell: Bell;
  /** Each is told whether the next save worked. */
  readonly awaitingSave: ((isSaved: boolean) => void)[];
  /** The slot whose copy is on each desk that is in use. */
  readonly desks: Map<string, string>;
  /** The players for whom the site has no open claim that the journal lacks. */
  caughtUp: ReadonlySet<string>;
  workshop?: Workshop | undefined;
  isUnchecked?: boolean;
  /** The last connection on which the bridge repeated the trial by itself. */
  retriedOn?: Game;
  /** The site's last word on a connection, given after it had heard of any rollback. */
  permit?: { game: Game; isStopped: boolean } | undefined;
  /** Why the last save failed. Nothing more moves until one works. */
  saveTrouble?: string | undefined;
}

const sessions = new WeakMap<Bridge, Goods>();

export async function openSession(bridge: Bridge): Promise<Goods> {
  const goods: Goods = {
    ...{ bridge, journal: await openJournal(bridge), inTurn: createQueue(), bell: new Bell() },
    ...{ awaitingSave: [], desks: new Map(), caughtUp: new Set() },
  };
  sessions.set(bridge, goods);
  return goods;
}

export const sessionOf = (bridge: Bridge): Goods | undefined => sessions.get(bridge);

/** The workshop, if a new move may start now. */
export function workshopOf({ bridge, workshop, permit, saveTrouble }: Goods): Workshop | undefined {
  const { game, stopping } = bridge;
  const isAllowed = isOn(bridge, "goods") && permit?.game === game && !permit?.isStopped;
  const isSound = workshop?.game === game && !saveTrouble && !stopping.aborted;
  return isAllowed && isSound ? workshop : undefined;
}

export function whyUnavailable(bridge: Bridge) {
  const goods = sessionOf(bridge);
  if (goods && workshopOf(goods)) return undefined;
  if (goods?.isUnchecked) return "unchecked";
  return goods?.permit?.isStopped ? "stopped" : "unavailable";
}
