import type { Realm } from "@/lib/modules/skyblock/world/realms";
import { createQueue, findPlayers, pause, textOf, warn } from "@/module-kit/bridge";
import type { Bridge, Game } from "@/module-kit/bridge";
import { parseText, plainText } from "@/module-kit/shared";
import { REASONS, SCORES, TEAM } from "../pack/names";
import { hostingOf, keepHosting, type Hosting, type Sky } from "../session";
import { createRegionKeeper } from "./keep-regions";
import { markOff, stamped, writeMirror, type Stamped } from "./mirror";
import { raidMsLeft } from "./raid";
import { recordsOf } from "./records";
import { NO_REGIONS, regionsOf, type Regions } from "./regions";
import { RegionsFault } from "./world-guard";

const WARNINGS = { teams: "skyblock_teams", regions: "skyblock_regions" };

const OTHER_TEAMS =
  "Some players in SkyBlock belong to a team of the server's own. They stay in it, so only " +
  "WorldGuard or a plugin can turn PvP off for them.";

function openGuard() {
  return {
    // The mirror has its own queue, so that a kick never waits for WorldGuard.
    queues: { mirror: createQueue(), regions: createQueue() },
    keepRegions: createRegionKeeper(),
    mirrored: undefined as (Stamped & { sources: unknown[] }) | undefined,
  };
}

const guards = new WeakMap<Sky, ReturnType<typeof openGuard>>();

function guardOf(sky: Sky) {
  const guard = guards.get(sky) ?? openGuard();
  guards.set(sky, guard);
  return guard;
}

const textsOf = (bridge: Bridge) =>
  Object.fromEntries(
    REASONS.map((reason) => {
      const markup = textOf(bridge, undefined, `skyblock.sentBack.${reason}`);
      return [reason, plainText(parseText(markup))];
    }),
  );

/** Returns once the data pack knows the site's latest state. Call it before moving a player. */
export function mirrorNow(sky: Sky): Promise<void> {
  const guard = guardOf(sky);
  return guard.queues.mirror(async () => {
    const hosting = hostingOf(sky);
    if (!hosting) return;
    const [{ state, world }, last] = [hosting, guard.mirrored];
    const sources = [state.rules, state.islands, state.bridges, state.players, sky.bridge.profile];
    const isSame = last?.sources.every((source, index) => source === sources[index]);
    const wanted = last && isSame ? last : stamped(recordsOf(state, textsOf(sky.bridge)));
    await writeMirror(world.game, wanted, last);
    guard.mirrored = { ...wanted, sources };
  });
}

async function warnOfTeams({ sky, state, world }: Hosting): Promise<void> {
  const { bridge, status } = sky;
  if (status.hasWorldGuard || state.rules.capabilities.includes("pvp"))
    return warn(bridge, WARNINGS.teams, false);
  if (bridge.online.size === 0 || bridge.warnings.has(WARNINGS.teams)) return;
  const exposed = `@a[scores={${SCORES.pvp}=0},team=!,team=!${TEAM},limit=1]`;
  if ((await findPlayers(world.game, exposed, "")).length > 0)
    warn(bridge, WARNINGS.teams, OTHER_TEAMS);
}

export const keepMirroring = (sky: Sky): Promise<void> =>
  keepHosting(sky, "protecting the islands", sky.bridge.timing.heartbeatMs, async (hosting) => {
    await mirrorNow(sky);
    await warnOfTeams(hosting);
  });

async function keepRegionsAs(sky: Sky, game: Game, wantedIn: (realm: Realm) => Regions) {
  const { bridge, status } = sky;
  const files = bridge.host.server;
  if (!files || !game.dialect.isPaper) return;
  const wait = () => pause(bridge.timing.pollMs, bridge.stopping);
  const outcomes = await guardOf(sky).keepRegions({ game, files, wait }, wantedIn);
  status.hasWorldGuard = outcomes.every((outcome) => outcome === true);
  const fault = outcomes.find((outcome) => outcome instanceof RegionsFault);
  warn(bridge, WARNINGS.regions, fault?.message ?? false);
}

export const keepWorldGuard = (sky: Sky): Promise<void> =>
  keepHosting(sky, "with WorldGuard's regions", sky.bridge.timing.heartbeatMs, () =>
    guardOf(sky).queues.regions(async () => {
      const hosting = hostingOf(sky);
      if (!hosting) return;
      const { state, world } = hosting;
      // If the site is down, its last state still has the war.
      const held =
        raidMsLeft(hosting) > 0 ? state : { ...state, rules: { ...state.rules, war: null } };
      await keepRegionsAs(sky, world.game, (realm) => regionsOf(held, realm));
    }),
  );

/**
 * From now on the data pack only gives players back what it took, and moves them out of the sky.
 * It goes on doing so with no bridge, once the caller has saved the world. This is safe to repeat.
 */
export async function switchOff(sky: Sky, game: Game): Promise<void> {
  const { queues } = guardOf(sky);
  // The module may have been turned on again while this waited for its turn.
  await queues.mirror(async () => hostingOf(sky) ?? markOff(game));
  await queues.regions(() => keepRegionsAs(sky, game, () => NO_REGIONS));
  warn(sky.bridge, WARNINGS.teams, false);
}
