import { parseInput } from "@/module-kit/shared";
import { claimEvents, jobTurn, requireModule, requireServer } from "@/module-kit/site";
import type { Actor, Context } from "@/module-kit/site";
import { recordExactWork } from "../activity/exact-work";
import { CAPABILITY_OF } from "../activity/protocol";
import { lockWorkers } from "../activity/workers";
import { refuse } from "../islands/refusals";
import { loadSky, lockSky } from "../store/sky";
import { recordBlockEvents } from "./block-events";
import { PLUGIN_ROUTES } from "./plugin-routes";

const NEEDED = { blocks: "levels", counts: "levels", ...CAPABILITY_OF } as const;

export async function recordPluginEvents(context: Context, actor: Actor, input: unknown) {
  const { events, sentAt } = parseInput(PLUGIN_ROUTES.recordSkyblockEvents.body, input);
  requireServer(actor);
  requireModule(context.db, "skyblock");
  return jobTurn(context, async (job) => {
    const turn = { ...job, actor };
    const fresh = await claimEvents(turn.tx, actor.id, events);
    const players = events.flatMap((event) => ("player" in event ? event.player : []));
    const workers = await lockWorkers(turn.tx, players);
    const changesIslands = events.some((event) => "island" in event);
    const sky = await (changesIslands ? lockSky(turn) : loadSky(turn.tx, turn.now));
    if (sky.hostId !== actor.id) throw refuse("sky_not_host");
    // Refused, they keep their ids and can be sent again.
    if (events.some(({ type }) => !sky.capabilities.includes(NEEDED[type])))
      throw refuse("sky_not_declared");

    const ofIslands = fresh.filter((event) => "island" in event);
    const ofPlayers = fresh.filter((event) => "player" in event);
    const accepted =
      (await recordBlockEvents(turn, sky, ofIslands)) +
      (await recordExactWork(turn, sky, workers, { events: ofPlayers, sentAt }));
    return { accepted, repeated: events.length - fresh.length, ignored: fresh.length - accepted };
  });
}
