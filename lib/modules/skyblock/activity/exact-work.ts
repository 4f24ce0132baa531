import type { Turn } from "@/module-kit/site";
import { recordProduction } from "../bonus/record";
import { recordDeeds } from "../quests/record-deeds";
import type { Sky } from "../store/sky";
import type { Deed, Gathering } from "../world/work";
import { CAPABILITY_OF, type WorkEvent } from "./protocol";
import { siteTimeFor } from "./site-time";
import { loadTakeovers } from "./takeovers";
import type { Workers } from "./workers";

/**
 * Records a plugin's events, and returns how many count. One from a time when the plugin had not
 * declared its capability does not, since the statistics cover that time.
 */
export async function recordExactWork(
  turn: Turn,
  sky: Sky,
  workers: Workers,
  { events, sentAt }: { events: readonly WorkEvent[]; sentAt?: string },
): Promise<number> {
  const siteTime = siteTimeFor(turn.now, sentAt);
  const timed = events
    .filter(({ player }) => workers.has(player))
    .map((event) => ({ ...event, at: siteTime(event.at) }));
  if (timed.length === 0) return 0;
  const earliest = new Date(Math.min(...timed.map(({ at }) => at.getTime())));
  const wasTaken = await loadTakeovers(turn.tx, earliest);

  const deeds: Deed[] = [];
  const gathered: Gathering[] = [];
  for (const event of timed) {
    const { player, at, count } = event;
    if (!wasTaken(CAPABILITY_OF[event.type], at, at)) continue;
    if (event.type === "production") gathered.push(event);
    else deeds.push({ player, at, count, type: event.deed, target: event.target });
  }
  await recordDeeds(turn, sky, deeds);
  await recordProduction(turn, sky, workers, gathered);
  return deeds.length + gathered.length;
}
