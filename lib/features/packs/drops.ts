import type { Catalog, Pack } from "@/lib/content/catalog/catalog";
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

/** One roll for each collection that lists the mob and allows the dimension. */
export function rollDrops(catalog: Catalog, kill: Kill, random: Random): Pack[] {
  if (!killCounts(catalog, kill)) return [];
  const mob = canonicalMob(kill.entity);
  return [...catalog.groups.values()].flatMap((group) => {
    const { pack, environments, package_drop_chance: oneIn } = group;
    const isRolled =
      oneIn > 0 &&
      group.droppedBy.has(mob) &&
      (environments.length === 0 || environments.includes(kill.environment));
    return isRolled && pack && canBeDrawn(pack.pool) && random(oneIn) === 0 ? [pack] : [];
  });
}
