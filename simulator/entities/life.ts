import { isLiquid, isSolid } from "../terrain/shapes";
import { blockAt } from "../world/blocks";
import type { Character, PlayerData } from "../world/character";
import { SPAWN } from "../world/character";
import { isFromPack, OVERWORLD } from "../world/registries";
import { countStatistic } from "../world/scoreboard";
import type { World } from "../world/world";
import { resetAfterDeath } from "./attributes";
import { LOOT } from "./types";

function dropAll(world: World, { data }: Character): void {
  for (const stack of data.inventory.values()) world.entities.drop(stack, data);
  data.inventory.clear();
}

/** A player stays on the death screen. Any other entity goes, and leaves what it held. */
export function kill(world: World, entity: Character): void {
  const { data, type } = entity;
  if (data.health <= 0) return;
  Object.assign(data, { health: 0, deathTime: 0 });
  entity.vehicle = undefined;
  if (entity.isPlayer) {
    for (const criterion of ["deathCount", "minecraft.custom:minecraft.deaths"])
      countStatistic(world.level.scoreboard, criterion, entity.name);
    if (!world.rule("keep_inventory", data.dimension)) dropAll(world, entity);
    return;
  }
  world.entities.remove(entity);
  if (type !== "minecraft:item") dropAll(world, entity);
  const id = world.rule("mob_drops", data.dimension) ? LOOT.get(type) : undefined;
  if (id) world.entities.drop({ id, count: 1, components: new Map() }, data);
}

export function hurt(world: World, entity: Character, damage: number): void {
  if (damage >= entity.data.health) kill(world, entity);
  else entity.data.health -= damage;
}

export const isInvulnerable = ({ data: { gameMode } }: Character): boolean =>
  gameMode === "creative" || gameMode === "spectator";

/** A spawn point that is blocked is forgotten. The simulator checks only those in a pack's dimension. */
function respawnPlace(world: World, data: PlayerData): PlayerData["spawn"] {
  const { spawn } = data;
  if (!spawn || !isFromPack(spawn.dimension)) return spawn;
  if (!world.dimensions.find(spawn.dimension)) return undefined;
  const [x, y, z] = spawn.position;
  const blocks = [y, y + 1].map((at) => blockAt(world, { ...spawn, position: [x, at, z] }));
  if (blocks.some((block) => isSolid(block) || isLiquid(block))) return (data.spawn = undefined);
  return { ...spawn, position: [x + 0.5, y + 0.1, z + 0.5] };
}

/** Tags, scores and the game mode outlive a death. Effects do not. */
export function respawn(world: World, player: Character): void {
  const { data } = player;
  const place = respawnPlace(world, data) ?? { dimension: OVERWORLD, position: SPAWN };
  player.moveTo(place);
  Object.assign(data, { health: 20, food: 20, deathTime: 0, fallDistance: 0 });
  data.effects.clear();
  resetAfterDeath(data, world.release);
}
