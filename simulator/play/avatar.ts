import type { Attribute } from "../entities/attributes";
import { valueOf } from "../entities/attributes";
import type { Effect } from "../entities/effects";
import { launch } from "../entities/projectiles";
import { SimulatedEntity } from "../entities/simulated-entity";
import { isEntityType, PROJECTILES } from "../entities/types";
import { blockAt } from "../world/blocks";
import type { Character, Particle, PlayerData, Position } from "../world/character";
import { namespaced } from "../world/registries";
import type { World } from "../world/world";
import { jumpOnto, walk } from "./feet";
import type { Client } from "./hands";
import { Hands } from "./hands";
import { Work } from "./work";

/** A player, or another entity. */
type Target = { uuid: string };

/** A player's body, which obeys the game's rules. Each act returns whether it worked. */
export class Avatar {
  constructor(
    protected readonly world: World,
    protected readonly character: Character,
  ) {}

  get online(): boolean {
    return this.world.online.includes(this.character);
  }

  protected get playing(): PlayerData {
    return this.present.data;
  }

  protected get present(): Character {
    if (!this.online) throw new Error(`${this.character.name} is not online.`);
    return this.character;
  }

  get position(): Position {
    return this.character.data.position;
  }

  get tags(): string[] {
    return [...this.character.data.tags];
  }

  /** By id, such as `minecraft:slow_falling`. */
  get effects(): Record<string, Effect> {
    return structuredClone(Object.fromEntries(this.character.data.effects));
  }

  /** The latest particles that the player was shown. A test may empty the list. */
  get particles(): Particle[] {
    return this.character.particles;
  }

  /** The value with its modifiers. The name has no prefix in any version. */
  attribute(name: Attribute): number {
    return valueOf(this.character.data, name);
  }

  private find({ uuid }: Target): Character {
    const { online, entities } = this.world;
    const found = online.find((player) => player.uuid === uuid) ?? entities.find(uuid);
    if (!found) throw new Error("The target is no longer in the world.");
    return found;
  }

  private hands(client?: Client): Hands {
    return new Hands(this.world, this.present, client);
  }

  get work(): Work {
    return new Work(this.world, this.present);
  }

  place(position: Position, block = "stone", client?: Client): boolean {
    return this.hands(client).place(position, block);
  }

  break(position: Position, client?: Client): boolean {
    return this.hands(client).break(position);
  }

  /** Opens a chest or a barrel. */
  open(position: Position, client?: Client): boolean {
    return this.hands(client).open(position);
  }

  hit(target: Target, client?: Client): boolean {
    return this.hands(client).hit(this.find(target));
  }

  /** Gets into a boat or onto an animal. */
  mount(target: Target): boolean {
    const vehicle = this.find(target);
    if (vehicle.isPlayer || !this.hands().canReach(vehicle)) return false;
    this.character.moveTo(vehicle.data);
    this.character.vehicle = vehicle;
    return true;
  }

  /** Neither mode nor reach stops it. The projectile flies to its target as the game ticks. */
  shoot(projectile = "arrow", target?: Target): SimulatedEntity {
    const [{ world }, type] = [this, namespaced(projectile)];
    if (!PROJECTILES.includes(type) || !isEntityType(type, world.release))
      throw new Error(`This version has no projectile "${projectile}".`);
    const entity = launch(world, this.present, type, target && this.find(target));
    return new SimulatedEntity(world, entity);
  }

  /** Jumps onto farmland, and lets the game tick until the player has landed. */
  trample(position: Position): boolean {
    const place = { dimension: this.playing.dimension, position };
    const isFarmland = () => blockAt(this.world, place).id === "minecraft:farmland";
    if (!isFarmland()) throw new Error(`There is no farmland at ${position.join(" ")}.`);
    jumpOnto(this.world, this.character, position);
    return !isFarmland();
  }

  /** The game ticks at each step. Returns false if a wall, a teleport or death ends the walk. */
  walkTo(x: number, z: number): boolean {
    return walk(this.world, this.present, x, z);
  }
}
