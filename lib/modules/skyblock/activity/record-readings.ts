import { parseInput } from "@/module-kit/shared";
import {
  claimEvents,
  jobTurn,
  latestBelievable,
  requireModule,
  requireServer,
} from "@/module-kit/site";
import type { Actor, Context, Turn } from "@/module-kit/site";
import { recordProduction } from "../bonus/record";
import { refuse } from "../islands/refusals";
import { recordDeeds } from "../quests/record-deeds";
import { loadSky, type Sky } from "../store/sky";
import { openTallies } from "../tallies/open";
import { countWork, type Share, type Work } from "./count-work";
import { loadPlan } from "./load-plan";
import { ACTIVITY_ROUTES, MAX_RISE, type Reading, type Rises } from "./protocol";
import { siteTimeFor } from "./site-time";
import { loadTakeovers } from "./takeovers";
import { lockWorkers, type Workers } from "./workers";

type Timed = Pick<Reading, "players"> & { at: Date };

const isBelievable = (rises: Rises) =>
  Object.values(rises).every((byId) => Object.values(byId).every((rise) => rise <= MAX_RISE));

/** The work in the readings that no plugin has answered for. All of them go into the tallies. */
async function workIn({ tx, now }: Turn, sky: Sky, workers: Workers, readings: Timed[]) {
  const plan = await loadPlan(tx, sky.settings, now);
  const { byPlayer, save } = await openTallies(tx, [...workers.values()]);
  // A reading that was dated by a wrong clock does not say when the next one begins.
  for (const { own } of byPlayer.values())
    if (own.readAt > latestBelievable(now)) own.readAt = new Date(0);
  const earliest = Math.min(...Array.from(byPlayer.values(), ({ own }) => own.readAt.getTime()));
  const wasTaken = await loadTakeovers(tx, new Date(earliest));
  const all: Work = { deeds: [], gathered: [] };

  for (const { at, players } of readings) {
    const shares = players.flatMap(({ uuid, rises }): Share[] => {
      const known = byPlayer.get(uuid);
      return known && isBelievable(rises) ? [{ player: uuid, rises, tally: known.tally }] : [];
    });
    // A reading covers all the time since the player's last one. If a plugin reported during any
    // of it, the two cannot be told apart.
    const isOurs = (capability: "quests" | "bonus", player: string) =>
      !wasTaken(capability, byPlayer.get(player)?.own.readAt ?? at, at);
    const { deeds, gathered } = countWork(plan, at, shares);
    for (const deed of deeds) if (isOurs("quests", deed.player)) all.deeds.push(deed);
    for (const lot of gathered) if (isOurs("bonus", lot.player)) all.gathered.push(lot);
    for (const { player } of shares) {
      const own = byPlayer.get(player)?.own;
      if (own && at > own.readAt) own.readAt = at;
    }
  }
  await save();
  return all;
}

/** Readings arrive every few seconds, so this locks their players and not the whole of SkyBlock. */
export async function recordReadings(context: Context, actor: Actor, input: unknown) {
  requireServer(actor);
  requireModule(context.db, "skyblock");
  const { readings, sentAt } = parseInput(ACTIVITY_ROUTES.reportSkyblockActivity.body, input);
  return jobTurn(context, async (job) => {
    const turn = { ...job, actor };
    const sky = await loadSky(turn.tx, turn.now);
    if (sky.hostId !== actor.id) throw refuse("sky_not_host");
    const fresh = await claimEvents(turn.tx, actor.id, readings);
    const uuids = readings.flatMap(({ players }) => players.map(({ uuid }) => uuid));
    const workers = await lockWorkers(turn.tx, uuids);
    if (fresh.length > 0 && workers.size > 0) {
      const siteTime = siteTimeFor(turn.now, sentAt);
      const timed = fresh.map(({ at, players }) => ({ at: siteTime(at), players }));
      const { deeds, gathered } = await workIn(turn, sky, workers, timed);
      await recordDeeds(turn, sky, deeds);
      await recordProduction(turn, sky, workers, gathered);
    }
    return { accepted: fresh.length, repeated: readings.length - fresh.length };
  });
}
