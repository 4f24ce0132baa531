import type { Character, Position } from "../world/character";
import type { ItemView } from "../world/inventory";
import { viewStack } from "../world/inventory";
import type { World } from "../world/world";

/** What a test sees of an entity other than a player. It follows the entity across restarts. */
export class SimulatedEntity {
  readonly uuid: string;
  readonly type: string;

  constructor(
    private readonly world: World,
    private last: Character,
  ) {
    ({ uuid: this.uuid, type: this.type } = last);
  }

  private get data() {
    this.last = this.world.entities.find(this.uuid) ?? this.last;
    return this.last.data;
  }

  get exists(): boolean {
    return this.world.entities.find(this.uuid) !== undefined;
  }

  /** It starts at 10. */
  get health(): number {
    return this.data.health;
  }

  get dimension(): string {
    return this.data.dimension;
  }

  get position(): Position {
    return this.data.position;
  }

  get items(): ItemView[] {
    return [...this.data.inventory].map(([slot, one]) => viewStack(one, slot, this.world.release));
  }
}
