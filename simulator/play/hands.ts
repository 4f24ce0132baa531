import { valueOf } from "../entities/attributes";
import { strike } from "../entities/blows";
import { boxOf, cubeAt, distanceToBox, eyesOf, overlap } from "../entities/bodies";
import type { BlockAct } from "../entities/guard";
import { readBlock } from "../syntax/blocks";
import { Reader } from "../syntax/reader";
import { isLiquid, isSolid } from "../terrain/shapes";
import { AIR, hasTag, isAir } from "../terrain/states";
import { blockAt, destroyBlock, setBlock } from "../world/blocks";
import type { Character, Position } from "../world/character";
import { award } from "../world/statistics";
import type { World } from "../world/world";

/** A modified client aims as far as the server tolerates: 1 more block, and 3 more for an entity. */
export type Client = { isModified?: boolean };

const UNBREAKABLE = ["minecraft:bedrock", "minecraft:barrier"];
const FACES = [-1, 1].flatMap((step): Position[] => [
  [step, 0, 0],
  [0, step, 0],
  [0, 0, step],
]);

/**
 * What a player does with the mouse. Each act returns whether it worked, as the game decides by
 * mode and reach. Nothing blocks the view, and no item is needed or used up.
 */
export class Hands {
  constructor(
    private readonly world: World,
    private readonly player: Character,
    private readonly client: Client = {},
  ) {}

  private placeOf(position: Position) {
    return { dimension: this.player.data.dimension, position };
  }

  private get mayBuild(): boolean {
    return ["survival", "creative"].includes(this.player.data.gameMode);
  }

  private isAllowed(act: BlockAct, position: Position): boolean {
    return this.world.guard?.allows(act, this.player, this.placeOf(position)) ?? true;
  }

  private canAimAt(position: Position): boolean {
    const { player, client } = this;
    const block = blockAt(this.world, this.placeOf(position));
    const reach = valueOf(player.data, "block_interaction_range") + (client.isModified ? 1 : 0);
    const isThere = player.data.health > 0 && !isAir(block) && !isLiquid(block);
    return isThere && distanceToBox(eyesOf(player), cubeAt(position)) < reach;
  }

  /** A block goes against the face of another, and not where the player stands. */
  place(position: Position, block: string): boolean {
    const { world, player } = this;
    const [[x, y, z], place] = [position, this.placeOf(position)];
    const { state } = readBlock(new Reader(block, world.release));
    const hasSupport = FACES.some(([east, up, south]) =>
      this.canAimAt([x + east, y + up, z + south]),
    );
    const isInTheWay = isSolid(state) && overlap(boxOf(player), cubeAt(position));
    const isFree = hasTag(blockAt(world, place), "replaceable") && !isInTheWay;
    if (!this.mayBuild || !hasSupport || !isFree) return false;
    const isPlaced = this.isAllowed("place", position) && setBlock(world, place, state);
    if (isPlaced) award(world, player, "used", state.id);
    return isPlaced;
  }

  break(position: Position): boolean {
    const { world, player } = this;
    const place = this.placeOf(position);
    if (!this.mayBuild || !this.canAimAt(position) || !this.isAllowed("break", position))
      return false;
    if (player.data.gameMode === "creative") return setBlock(world, place, AIR);
    const { id } = blockAt(world, place);
    if (UNBREAKABLE.includes(id) || valueOf(player.data, "block_break_speed") <= 0) return false;
    award(world, player, "mined", id);
    return destroyBlock(world, place);
  }

  /** Adventure mode does not stop it, and even a spectator can look into a container. */
  open(position: Position): boolean {
    const { items } = blockAt(this.world, this.placeOf(position));
    return Boolean(items) && this.canAimAt(position) && this.isAllowed("open", position);
  }

  canReach(target: Character): boolean {
    const { player, client } = this;
    const { dimension, gameMode, health } = player.data;
    const reach = valueOf(player.data, "entity_interaction_range") + (client.isModified ? 3 : 0);
    const isAble = health > 0 && gameMode !== "spectator" && target.data.dimension === dimension;
    return isAble && distanceToBox(eyesOf(player), boxOf(target)) < reach;
  }

  hit(target: Character): boolean {
    const { world, player } = this;
    const damage = valueOf(player.data, "attack_damage");
    return this.canReach(target) && damage > 0 && strike(world, player, target, damage);
  }
}
