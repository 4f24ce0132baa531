import { perCatalog, type Catalog, type Group, type Openable } from "@/lib/content/catalog/catalog";
import { boostersDroppedIn, runningEvents } from "@/lib/content/catalog/event-states";
import { canBeDrawn } from "@/lib/content/catalog/pool";
import { canonicalMob } from "@/lib/contracts/minecraft/mobs";
import type { KillEvent } from "@/lib/contracts/protocol/events";
import type { Random } from "@/lib/platform/base/random";

export type Kill = Omit<KillEvent, "id" | "type" | "player">;

/**
 * Whether the config lets this kill count. A field that the server did not report (world, game mode
 * or spawner) never excludes the kill.
 */
export function killCounts({ settings: { drops } }: Catalog, kill: Kill): boolean {
  const world = kill.world?.toLowerCase();
  return (
    (kill.direct || !drops.require_direct_player_damage) &&
    !(kill.spawner && drops.exclude_spawner_mobs) &&
    !drops.disabled_gamemodes.some((mode) => mode === kill.gameMode) &&
    !drops.disabled_worlds.some((name) => name.toLowerCase() === world)
  );
}

/** The boosters that mobs drop at present, each with the running events whose mobs drop it. */
export const eventDrops = perCatalog((catalog) =>
  [...catalog.boosters.values()].flatMap((booster) => {
    const events = runningEvents(catalog).filter((event) =>
      boostersDroppedIn(catalog, event).includes(booster),
    );
    return events.length > 0 && canBeDrawn(booster.pool) ? [{ booster, events }] : [];
  }),
);

/**
 * One roll for the pack of each collection that lists the mob and allows the dimension, and one for
 * each booster of such a collection if it is a running event.
 */
export function rollDrops(catalog: Catalog, kill: Kill, random: Random): Openable[] {
  if (!killCounts(catalog, kill)) return [];
  const mob = canonicalMob(kill.entity);
  const isHunted = ({ droppedBy, environments }: Group) =>
    droppedBy.has(mob) && (environments.length === 0 || environments.includes(kill.environment));
  const packs = [...catalog.groups.values()].flatMap((group) => {
    const { pack, package_drop_chance: oneIn } = group;
    const isRolled = oneIn > 0 && isHunted(group);
    return isRolled && pack && canBeDrawn(pack.pool) && random(oneIn) === 0 ? [pack] : [];
  });
  const boosters = eventDrops(catalog).flatMap(({ booster, events }) =>
    events.some(isHunted) && random(booster.drop_chance) === 0 ? [booster] : [],
  );
  return [...packs, ...boosters];
}
