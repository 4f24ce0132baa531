import type { Character } from "../world/character";
import { addStack } from "../world/inventory";
import { ITEM_TAGS, namespaced } from "../world/registries";
import { award, hasStatistic, type StatisticType } from "../world/statistics";
import type { World } from "../world/world";

/**
 * A player's labour, without the blocks, tools and animals that it takes. It raises the statistics
 * that the game would, wherever the player is. Only `pickUp` and `craft` change the inventory.
 */
export class Work {
  constructor(
    private readonly world: World,
    private readonly player: Character,
  ) {}

  private get mode() {
    return this.player.data.gameMode;
  }

  private raise(type: StatisticType, name: string, count: number): void {
    const { world, player } = this;
    if (!hasStatistic(type, namespaced(name), world.release))
      throw new Error(`This version has no statistic ${type} for "${name}".`);
    if (this.mode !== "spectator" && count > 0) award(world, player, type, namespaced(name), count);
  }

  /** Returns how many of the items did not fit. */
  private receive(item: string, count: number): number {
    if (this.mode === "spectator") return count;
    const stack = { id: namespaced(item), count, components: new Map() };
    return addStack(this.player.data.inventory, stack);
  }

  /** A crop counts whether or not it is ripe. A block that needs a tool counts only with one. */
  mine(block: string, times = 1, { hasRightTool = true } = {}): void {
    this.raise("mined", block, this.mode === "survival" && hasRightTool ? times : 0);
  }

  /** The game counts the item and not the block, and does so in creative mode too. */
  place(item: string, times = 1): void {
    this.raise("used", item, this.mode === "adventure" ? 0 : times);
  }

  /** Takes one stack from the ground. If only a part of it fits, the game counts none. */
  pickUp(item: string, count = 1): void {
    this.raise("picked_up", item, this.receive(item, count) === 0 ? count : 0);
  }

  /** Throws items away. What falls at a death is not counted. */
  drop(item: string, count = 1): void {
    this.raise("dropped", item, count);
  }

  /** Takes items from a crafting grid, a furnace or a villager. */
  craft(item: string, count = 1): void {
    this.raise("crafted", item, count - this.receive(item, count));
  }

  /** Only a fish counts as a catch. Whatever comes out of the water is then picked up. */
  fish(item = "cod", times = 1): void {
    const isFish = ITEM_TAGS.get("minecraft:fishes")?.includes(namespaced(item));
    this.raise("custom", "fish_caught", isFish ? times : 0);
    this.pickUp(item, times);
  }

  /** Feeding the parents does not count as using their food. */
  breed(pairs = 1): void {
    this.raise("custom", "animals_bred", pairs);
  }
}
