import type { BlockState } from "./states";
import { hasTag } from "./states";

const THIN_TAGS = `replaceable saplings crops flowers buttons all_signs banners rails
  pressure_plates portals`.split(/\s+/);
const THIN = /(torch|tripwire|lever|cobweb|redstone_wire|sugar_cane|_mushroom|berry_bush)$/;

/** A `fill` asks these questions of every block, so each state's answer is kept. */
function remembered(test: (state: BlockState) => boolean): (state: BlockState) => boolean {
  const answers: boolean[] = [];
  return (state) => (answers[state.number] ??= test(state));
}

/** Whether a block stops a player. The simulator takes every such block for a whole cube. */
export const isSolid = remembered(
  (state) =>
    hasTag(state, "leaves") ||
    !(THIN.test(state.id) || THIN_TAGS.some((tag) => hasTag(state, tag))),
);

export const isLiquid = ({ id }: BlockState): boolean =>
  id === "minecraft:water" || id === "minecraft:lava";

export const falls = remembered(({ id }) =>
  /:((red_)?sand|gravel|\w+_concrete_powder|\w*anvil)$/.test(id),
);

const STANDING_TAGS = ["saplings", "crops", "wool_carpets", "pressure_plates", "rails"];
const STANDING = /:(short_grass|fern|dead_bush|(soul_|redstone_)?torch|redstone_wire|sugar_cane)$/;

/** Whether a block breaks when the one under it is taken away. Only the common ones are known. */
export const needsFloor = remembered((state) => {
  if (hasTag(state, "flowers")) return !hasTag(state, "leaves");
  if (state.id.endsWith(":lantern")) return state.properties.hanging === "false";
  return STANDING.test(state.id) || STANDING_TAGS.some((tag) => hasTag(state, tag));
});
