import { randomUUID } from "node:crypto";
import type { Place } from "../world/blocks";
import type { PlayerData } from "../world/character";
import { Character, newPlayerData } from "../world/character";
import type { Stack } from "../world/inventory";
import { isFromPack } from "../world/registries";
import type { World } from "../world/world";

type Saved = { uuid: string; type: string; data: PlayerData; ownerUuid?: string };

/** The entities other than players. They are saved with the chunks. */
export class Entities {
  private readonly byUuid = new Map<string, Character>();
  private wereEverSaved = false;

  constructor(private readonly world: World) {}

  get all(): Character[] {
    return [...this.byUuid.values()];
  }

  /** Those that tick, and that a selector can find. */
  get loaded(): Character[] {
    return this.all.filter(({ data: { dimension, position } }) =>
      this.world.loading.hasEntities(dimension, position[0], position[2]),
    );
  }

  find(uuid: string): Character | undefined {
    return this.byUuid.get(uuid);
  }

  /** Like the game's scoreboard, it uses an entity's UUID for its name. */
  add(type: string, { dimension, position }: Place, uuid: string = randomUUID()): Character {
    const entity = Object.assign(new Character(uuid, uuid, this.world.release), { type });
    Object.assign(entity.data, { dimension, position, health: 10 });
    this.byUuid.set(uuid, entity);
    return entity;
  }

  remove(entity: Character): void {
    this.byUuid.delete(entity.uuid);
    for (const { scores } of this.world.level.scoreboard.values()) scores.delete(entity.name);
    for (const rider of this.world.online) if (rider.vehicle === entity) rider.vehicle = undefined;
  }

  /** Notes a stack among all that fell. In a dimension of a data pack, it becomes an entity too. */
  drop(stack: Stack, place: Place): void {
    this.world.ground.push(stack);
    if (isFromPack(place.dimension)) this.add("minecraft:item", place).data.inventory.set(0, stack);
  }

  save(): void {
    const saved = this.all.map(({ uuid, type, data, ownerUuid }) => ({
      uuid,
      type,
      data,
      ownerUuid,
    }));
    this.wereEverSaved ||= saved.length > 0;
    if (this.wereEverSaved) this.world.saves.write("entities", saved satisfies Saved[]);
  }

  load(): void {
    this.byUuid.clear();
    for (const { uuid, type, data, ownerUuid } of this.world.saves.read<Saved[]>("entities", []))
      Object.assign(this.add(type, data, uuid), {
        ownerUuid,
        data: { ...newPlayerData(), ...data },
      });
    this.wereEverSaved = this.byUuid.size > 0;
  }
}
