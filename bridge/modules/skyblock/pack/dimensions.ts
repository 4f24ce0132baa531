import { DIMENSIONS, REALMS, type Realm } from "@/lib/modules/skyblock/world/realms";
import type { Resource } from "@/module-kit/bridge";

/**
 * The world keeps its own copy of each dimension, and cannot load one whose type is missing. So the
 * types are the game's own, which are there even when the pack is not. The End does not have the
 * End's type, because from 26.1 that type brings a dragon fight.
 */
export const REALM_KINDS = {
  sky: { type: "minecraft:overworld", biome: "minecraft:plains", minY: -64 },
  nether: { type: "minecraft:the_nether", biome: "minecraft:nether_wastes", minY: 0 },
  end: { type: "minecraft:overworld", biome: "minecraft:the_end", minY: -64 },
} as const satisfies Record<Realm, object>;

export const DIMENSION_FILES: Resource[] = REALMS.map((realm) => {
  const { type, biome } = REALM_KINDS[realm];
  const settings = { biome, layers: [], structure_overrides: [], features: false, lakes: false };
  const dimension = { type, generator: { type: "minecraft:flat", settings } };
  return { kind: "dimension", id: DIMENSIONS[realm], text: JSON.stringify(dimension, null, 2) };
});
