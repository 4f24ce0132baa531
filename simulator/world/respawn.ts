import type { Release } from "../release";
import type { Tag } from "../syntax/nbt";
import { compound, numberTag } from "../syntax/nbt";

type Respawn = { dimension: string; position: readonly [number, number, number] };

/** The fields of a player's NBT that hold their respawn point. They became one in 1.21.5. */
export function respawnTags(spawn: Respawn | undefined, release: Release): Record<string, Tag> {
  if (!spawn) return {};
  const { dimension, position } = spawn;
  const [x, y, z] = [numberTag(position[0]), numberTag(position[1]), numberTag(position[2])];
  if (!release.since("1.21.5"))
    return { SpawnX: x, SpawnY: y, SpawnZ: z, SpawnDimension: dimension };
  // Until 1.21.9, the game leaves out a dimension that is the default one.
  const isImplied = dimension === "minecraft:overworld" && !release.since("1.21.9");
  const pos: Tag = { type: "I;", values: [x, y, z] };
  return { respawn: compound({ pos, dimension: isImplied ? undefined : dimension }) };
}
