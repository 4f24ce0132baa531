import type { Character } from "../world/character";
import type { World } from "../world/world";
import { strike } from "./blows";
import { eyesOf, towards } from "./bodies";

const BLOCKS_PER_TICK = 3;
const DAMAGE = new Map([
  ["minecraft:arrow", 6],
  ["minecraft:spectral_arrow", 6],
  ["minecraft:trident", 8],
]);

/** A projectile starts at its owner's eyes. The next tick's functions see it before it moves. */
export function launch(world: World, owner: Character, type: string, target?: Character) {
  const place = { dimension: owner.data.dimension, position: eyesOf(owner) };
  return Object.assign(world.entities.add(type, place), { ownerUuid: owner.uuid, target });
}

/** What `execute on origin` finds: a projectile's owner, as long as they are online. */
export const ownerOf = ({ online }: World, { ownerUuid }: Character): Character | undefined =>
  online.find(({ uuid, hasBody }) => uuid === ownerUuid && hasBody);

/** A projectile flies straight to its target, through any block. One with no target stays put. */
export function tickProjectile(world: World, projectile: Character): void {
  const { target, data } = projectile;
  if (target?.data.dimension !== data.dimension) return;
  data.position = towards(data.position, target.data.position, BLOCKS_PER_TICK);
  if (data.position !== target.data.position) return;
  const owner = ownerOf(world, projectile);
  if (owner) strike(world, owner, target, DAMAGE.get(projectile.type) ?? 0);
  projectile.target = undefined;
  if (projectile.type !== "minecraft:trident") world.entities.remove(projectile);
}
