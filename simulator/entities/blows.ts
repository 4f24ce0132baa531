import type { Character } from "../world/character";
import type { World } from "../world/world";
import { hurt, isInvulnerable } from "./life";

/** Whether the game's rules and teams let one player hurt another. */
export function canHarm(world: World, attacker: Character, victim: Character): boolean {
  const team = world.teamOf(victim.name);
  const isSpared = team?.friendlyFire === false && team === world.teamOf(attacker.name);
  return world.rule("pvp", victim.data.dimension) && !isSpared;
}

/** A blow that has reached its victim, by hand or by a projectile. Returns whether it told. */
export function strike(world: World, attacker: Character, victim: Character, damage: number) {
  if (victim.data.health <= 0 || isInvulnerable(victim)) return false;
  if (victim.isPlayer && !canHarm(world, attacker, victim)) return false;
  if (world.guard?.allowsBlow(attacker, victim) === false) return false;
  hurt(world, victim, damage);
  return true;
}
