import { towards } from "../entities/bodies";
import { blockOf } from "../terrain/box";
import { isSolid } from "../terrain/shapes";
import { blockAt } from "../world/blocks";
import type { Character, Position } from "../world/character";
import { tick } from "../world/ticks";
import type { World } from "../world/world";

/** Between a walk and a sprint, in blocks for each tick. */
const PACE = 0.25;
const JUMP_HEIGHT = 1.25;
const LONGEST_JUMP_TICKS = 100;

/**
 * Walks in a straight line while the game ticks, and climbs steps of one block. Returns false if a
 * wall, a teleport or death ends the walk. Over the void, the player goes on as they fall.
 */
export function walk(world: World, { data }: Character, toX: number, toZ: number): boolean {
  const { dimension } = data;
  const hasRoom = ([x, y, z]: Position) =>
    [y, y + 1].every(
      (at) => !isSolid(blockAt(world, { dimension, position: blockOf([x, at, z]) })),
    );
  while (data.position[0] !== toX || data.position[2] !== toZ) {
    const [x, y, z] = towards(data.position, [toX, data.position[1], toZ], PACE);
    const ways: Position[] = [
      [x, y, z],
      [x, Math.floor(y) + 1, z],
    ];
    const next = data.gameMode === "spectator" ? ways[0] : ways.find(hasRoom);
    if (!next || data.health <= 0) return false;
    data.position = next;
    tick(world);
    if (data.dimension !== dimension || data.position[0] !== x || data.position[2] !== z)
      return false;
  }
  return true;
}

/** Comes down on a block from the top of a jump, while the game ticks. */
export function jumpOnto(world: World, player: Character, [x, y, z]: Position): void {
  player.data.position = [x + 0.5, y + 1 + JUMP_HEIGHT, z + 0.5];
  player.fallSpeed = 0;
  for (let left = LONGEST_JUMP_TICKS; left > 0 && player.fallSpeed !== undefined; left--)
    tick(world);
}
