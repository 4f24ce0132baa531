import type { Actor } from "@/lib/base/actor";
import { latestBelievable } from "@/lib/base/clock";
import { parseInput } from "@/lib/base/parse-input";
import { Refusal } from "@/lib/base/refusal";
import { addMs, HOUR_MS } from "@/lib/base/time";
import type { Catalog, Pack } from "@/lib/catalog/catalog";
import { liveCatalog, requireCurrentIds } from "@/lib/config/versions";
import type { Context } from "@/lib/db/context";
import type { Tx } from "@/lib/db/database";
import { signal } from "@/lib/db/live";
import { together } from "@/lib/db/pipeline";
import { countOperationsSince } from "@/lib/ledger/queries";
import { source, vaultOf, type Operation } from "@/lib/ledger/rules";
import { canonicalMob } from "@/lib/minecraft/mobs";
import { killCounts, rollDrops } from "@/lib/packs/drops";
import { registerPlayers } from "@/lib/players/register-players";
import type { Activity } from "@/lib/progression/activities";
import { catchUp, settle } from "@/lib/progression/settle";
import { eventsRequest } from "@/lib/protocol/events";
import type { EventsAnswer, KillEvent } from "@/lib/protocol/events";
import { claimEvents } from "./claim-events";

interface Drop {
  kill: KillEvent;
  pack: Pack;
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
    detail: { event: kill.id, mob: canonicalMob(kill.entity) },
  };
}

const killActivity = ({ player, entity, environment }: KillEvent): Activity => ({
  player: player.uuid,
  type: "KILL",
  count: 1,
  mob: canonicalMob(entity),
  world: environment,
});

/** Takes a batch of joins and kills from a game server, whole or not at all. */
export async function recordEvents(
  context: Context,
  actor: Actor,
  input: unknown,
): Promise<EventsAnswer> {
  if (actor.kind !== "server") throw new Refusal("forbidden", "Only a game server sends events.");
  const { events } = parseInput(eventsRequest, input);
  const catalog = await liveCatalog(context.db);

  return context.db.transaction(async (tx) => {
    const now = context.now();
    const fresh = await claimEvents(tx, actor.id, events);
    const sightings = fresh.map(({ player, type }) => ({ ...player, joined: type === "join" }));
    const [, { mirroring }] = await together(
      registerPlayers(tx, sightings, now),
      requireCurrentIds(tx, catalog),
    );

    const turn = { tx, now, catalog, actor, random: context.random };
    await catchUp(
      turn,
      sightings.filter(({ joined }) => joined).map(({ uuid }) => uuid),
    );

    // A mirrored plugin rolls the drops itself.
    const kills = mirroring ? [] : fresh.filter((event) => event.type === "kill");
    const rolled = kills.flatMap((kill) =>
      rollDrops(catalog, kill, context.random).map((pack) => ({ kill, pack })),
    );
    const drops = await withinHourlyCap(tx, catalog, rolled, now);
    await settle(
      turn,
      drops.map((drop) => dropOperation(actor, drop)),
      kills.filter((kill) => killCounts(catalog, kill)).map(killActivity),
    );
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
