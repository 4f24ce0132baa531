import type { Character } from "../world/character";
import type { Stack } from "../world/inventory";
import type { World } from "../world/world";
import { kindOf } from "./stack-view";

function tally(stacks: Stack[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const stack of stacks) {
    const kind = kindOf(stack);
    counts.set(kind, (counts.get(kind) ?? 0) + stack.count);
  }
  return counts;
}

/** How many items of each `kind` there are. A player who is away counts as they were saved. */
export function census(world: World, players: Character[]) {
  const dataOf = (player: Character) =>
    world.online.includes(player) ? player.data : world.savedDataOf(player);
  const chunks = world.dimensions.allChunks.flatMap((store) => store.all());
  const containers = chunks.flatMap((chunk) => [...chunk.containers.values()]);
  return {
    players: tally(players.flatMap((player) => [...dataOf(player).inventory.values()])),
    containers: tally(containers.flatMap(({ block }) => [...(block.items?.values() ?? [])])),
    ground: tally(world.ground),
  };
}
