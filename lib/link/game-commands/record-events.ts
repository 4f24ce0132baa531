import type { Catalog, Openable } from "@/lib/content/catalog/catalog";
import { liveCatalog, requireCurrentIds } from "@/lib/content/config/versions";
import { canonicalMob } from "@/lib/contracts/minecraft/mobs";
import type { AnyEvent, EventsAnswer, KillEvent } from "@/lib/contracts/protocol/events";
import { noteActivity } from "@/lib/core/activity/record-activity";
import { countOperationsSince } from "@/lib/core/ledger/queries";
import { source, vaultOf, type Operation } from "@/lib/core/ledger/rules";
import { eventsRequestOf } from "@/lib/core/module-api/game-events";
import type { Module } from "@/lib/core/module-api/module";
import { activeModules, installedModules } from "@/lib/core/module-api/switches";
import { registerPlayers } from "@/lib/core/players/register-players";
import type { Activity } from "@/lib/core/progression/activities";
import { catchUp, settle } from "@/lib/core/progression/settle";
import { killCounts, rollDrops } from "@/lib/features/packs/drops";
import type { Actor } from "@/lib/platform/base/actor";
import { latestBelievable } from "@/lib/platform/base/clock";
import { parseInput } from "@/lib/platform/base/parse-input";
import { Refusal } from "@/lib/platform/base/refusal";
import { addMs, HOUR_MS } from "@/lib/platform/base/time";
import type { Context } from "@/lib/platform/db/context";
import type { Tx } from "@/lib/platform/db/database";
import { signal } from "@/lib/platform/db/live";
import { together } from "@/lib/platform/db/pipeline";
import { claimEvents } from "./claim-events";
import { dropDetail } from "./drop-detail";

interface Drop {
  kill: KillEvent;
  pack: Openable;
}

async function withinHourlyCap(tx: Tx, catalog: Catalog, drops: Drop[], now: Date) {
  const cap = catalog.settings.drops.max_per_hour;
  if (cap === 0 || drops.length === 0) return drops;
  const players = drops.map((drop) => drop.kill.player.uuid);
  const counts = await countOperationsSince(
    tx,
    "drop",
    players,
    addMs(now, -HOUR_MS),
    latestBelievable(now),
  );
  return drops.filter(({ kill: { player } }) => {
    const count = (counts.get(player.uuid) ?? 0) + 1;
    counts.set(player.uuid, count);
    return count <= cap;
  });
}

function dropOperation(actor: Actor, { kill, pack }: Drop): Operation {
  const player = kill.player.uuid;
  return {
    kind: "drop",
    actor,
    player,
    moves: [{ from: source("drops"), to: vaultOf(player), asset: pack.asset, amount: 1 }],
    detail: dropDetail(kill),
  };
}

const killActivity = ({ player, entity, environment }: KillEvent): Activity => ({
  player: player.uuid,
  type: "KILL",
  count: 1,
  mob: canonicalMob(entity),
  world: environment,
});

const isKill = (event: AnyEvent): event is KillEvent => event.type === "kill";

const requests = new WeakMap<readonly Module[], ReturnType<typeof eventsRequestOf>>();

/**
 * The events of a module that is off are accepted and then ignored. A bridge may have queued them
 * before the switch, and refusing them would also refuse the kills of the same batch.
 */
function parseEvents({ db }: Context, input: unknown): AnyEvent[] {
  const modules = installedModules(db);
  const request = requests.get(modules) ?? eventsRequestOf(modules);
  requests.set(modules, request);
  return parseInput(request, input).events;
}

/** Takes a batch of events from a game server, whole or not at all. */
export async function recordEvents(
  context: Context,
  actor: Actor,
  input: unknown,
): Promise<EventsAnswer> {
  if (actor.kind !== "server") throw new Refusal("forbidden", "Only a game server sends events.");
  const events = parseEvents(context, input);
  const catalog = await liveCatalog(context.db, context.now());

  return context.db.transaction(async (tx) => {
    const now = context.now();
    const fresh = await claimEvents(tx, actor.id, events);
    const sightings = fresh.map(({ player, type }) => ({ ...player, joined: type === "join" }));
    const [, { mirroring }] = await together(
      tx,
      registerPlayers(tx, sightings, now),
      requireCurrentIds(tx, catalog),
    );

    const turn = { tx, now, catalog, actor, random: context.random };
    await catchUp(
      turn,
      sightings.filter(({ joined }) => joined).map(({ uuid }) => uuid),
    );

    // In mirror mode, the plugin rolls the drops itself.
    const kills = mirroring ? [] : fresh.filter(isKill);
    const rolled = kills.flatMap((kill) =>
      rollDrops(catalog, kill, context.random).map((pack) => ({ kill, pack })),
    );
    const drops = await withinHourlyCap(tx, catalog, rolled, now);
    await settle(
      turn,
      drops.map((drop) => dropOperation(actor, drop)),
      kills.filter((kill) => killCounts(catalog, kill)).map(killActivity),
    );
    // The ledger is closed in mirror mode, and a module's refusal would lose the joins of the batch.
    for (const { onKills, gameEvents = [] } of mirroring ? [] : activeModules(context.db)) {
      if (kills.length > 0) await onKills?.(turn, kills);
      for (const kind of gameEvents) await kind.record(turn, fresh);
    }
    for (const player of new Set(sightings.map(({ uuid }) => uuid)))
      noteActivity({ db: context.db, now: () => now }, player, "game");
    await signal(tx, { players: drops.map((drop) => drop.kill.player.uuid) });
    return {
      accepted: fresh.length,
      repeated: events.length - fresh.length,
      drops: drops.map(({ kill, pack }) => ({
        event: kill.id,
        player: kill.player.uuid,
        asset: pack.asset,
      })),
    };
  });
}
