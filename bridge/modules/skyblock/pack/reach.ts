import { isSince } from "@/module-kit/bridge";

export const REACHES = ["block", "entity"] as const;
export type Reach = (typeof REACHES)[number];

/**
 * Reach is taken away by a modifier, which leaves the values of other packs and plugins as they are.
 * 1.21 turned each modifier's UUID into `minecraft:<uuid>`. Keeping that id lets the pack remove a
 * modifier that was added before the game was upgraded.
 */
const MODIFIER = "c1a55e42-5c1b-4a0c-8e4c-000000000001";

export const attributeOf = (version: string, reach: Reach): string =>
  `minecraft:${isSince(version, "1.21.2") ? "" : "player."}${reach}_interaction_range`;

export function reachCommands(version: string, uuid = MODIFIER) {
  const hasIds = isSince(version, "1.21");
  const id = hasIds ? `minecraft:${uuid}` : uuid;
  const modifier = (reach: Reach) => `attribute @s ${attributeOf(version, reach)} modifier`;
  return {
    take: (reach: Reach) =>
      `${modifier(reach)} add ${id}${hasIds ? "" : " classeur.sky"} -1 add_multiplied_total`,
    giveBack: (reach: Reach) => `${modifier(reach)} remove ${id}`,
  };
}
