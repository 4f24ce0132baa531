import { isLiquid, isSolid } from "../terrain/shapes";
import { stateOf } from "../terrain/states";
import type { Place } from "../world/blocks";
import { blockAt, setBlock } from "../world/blocks";
import type { Character } from "../world/character";
import { isFromPack } from "../world/registries";
import type { World } from "../world/world";
import { valueOf } from "./attributes";
import { hurt, isInvulnerable } from "./life";

const DRAG = 0.98;
const SLOW_GRAVITY = 0.01;
const HALF_WIDTH = 0.299;
/** The void hurts from this far below a dimension's floor, twice a second. */
const VOID_MARGIN = 64;
const VOID_DAMAGE = 4;
/** The game leaves trampling to chance beyond this distance. Here, it then always happens. */
const TRAMPLING_FALL = 0.5;

/** The block at this height that would hold a player up. One who is partly over it stays. */
function floorAt(world: World, { data: { dimension, position } }: Character, y: number) {
  const [x, , z] = position;
  for (const east of [0, -HALF_WIDTH, HALF_WIDTH])
    for (const south of [0, -HALF_WIDTH, HALF_WIDTH]) {
      const place: Place = {
        dimension,
        position: [Math.floor(x + east), y, Math.floor(z + south)],
      };
      const block = blockAt(world, place);
      if (isSolid(block) || isLiquid(block)) return place;
    }
  return undefined;
}

function land(world: World, player: Character, floor: Place): void {
  const { data } = player;
  const [block, distance] = [blockAt(world, floor), data.fallDistance];
  data.fallDistance = 0;
  player.fallSpeed = undefined;
  const tramples = block.id === "minecraft:farmland" && distance > TRAMPLING_FALL;
  if (tramples && world.guard?.allows("trample", player, floor) !== false)
    setBlock(world, floor, stateOf("minecraft:dirt"));
  if (distance === 0 || isLiquid(block) || isInvulnerable(player)) return;
  const excess = distance - valueOf(data, "safe_fall_distance");
  const damage = Math.ceil(excess * valueOf(data, "fall_damage_multiplier"));
  if (damage > 0 && world.rule("fall_damage", data.dimension)) hurt(world, player, damage);
}

/**
 * One tick of a player's fall. In the game's own dimensions, only a player who has jumped falls.
 * Creative players and spectators fly.
 */
export function tickFall(world: World, player: Character): void {
  const { data } = player;
  const dimension = world.dimensions.find(data.dimension);
  if (!dimension || data.health <= 0) return;
  if (!isFromPack(data.dimension) && player.fallSpeed === undefined) return;
  const [x, y, z] = data.position;
  if (y < dimension.minY - VOID_MARGIN && world.level.time % 10 === 0)
    hurt(world, player, VOID_DAMAGE);
  if (isInvulnerable(player) || player.vehicle) return;
  const isSlow = data.effects.has("minecraft:slow_falling");
  if (isSlow) data.fallDistance = 0;
  const gravity = Math.min(valueOf(data, "gravity"), isSlow ? SLOW_GRAVITY : Infinity);
  const speed = ((player.fallSpeed ?? 0) + gravity) * DRAG;
  for (let top = Math.floor(y); top >= y - speed; top--) {
    const floor = floorAt(world, player, top - 1);
    if (!floor) continue;
    // From 1.21.5, the last step of a fall counts towards its distance.
    if (world.release.since("1.21.5")) data.fallDistance += y - top;
    data.position = [x, top, z];
    return land(world, player, floor);
  }
  player.fallSpeed = speed;
  data.fallDistance += speed;
  data.position = [x, y - speed, z];
}
