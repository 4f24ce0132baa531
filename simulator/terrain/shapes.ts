import type { BlockState } from "./states";
import { hasTag } from "./states";

const THIN_TAGS = `replaceable saplings crops flowers buttons all_signs banners rails
  pressure_plates portals`.split(/\s+/);
const THIN = /(torch|tripwire|lever|cobweb|redstone_wire|sugar_cane|_mushroom|berry_bush)$/;

const solids = new Map<string, boolean>();

/** Whether a block stops a player. The simulator takes every such block for a whole cube. */
export function isSolid(state: BlockState): boolean {
  const isThin = () => THIN.test(state.id) || THIN_TAGS.some((tag) => hasTag(state, tag));
  const answer = solids.get(state.id) ?? (hasTag(state, "leaves") || !isThin());
  solids.set(state.id, answer);
  return answer;
}

export const isLiquid = ({ id }: BlockState): boolean =>
  id === "minecraft:water" || id === "minecraft:lava";
