import type { Ground } from "../terrain/chunk";
import { stateOf } from "../terrain/states";
import { SPAWN } from "./character";

/** `scale` is how many blocks of the overworld one block of the dimension stands for. */
export type DimensionType = { minY: number; height: number; scale: number };

/** What the game keeps of a dimension in the world's own files. */
export type DimensionPlan = {
  type: string;
  /** The blocks of a flat generator, from the floor up. Without it, the dimension has terrain. */
  layers?: string[];
};

const TALL = { minY: -64, height: 384, scale: 1 };

export const DIMENSION_TYPES: ReadonlyMap<string, DimensionType> = new Map([
  ["minecraft:overworld", TALL],
  ["minecraft:overworld_caves", TALL],
  ["minecraft:the_nether", { minY: 0, height: 256, scale: 8 }],
  ["minecraft:the_end", { minY: 0, height: 256, scale: 1 }],
]);

/** The simulator's only terrain is stone on a floor of bedrock, up to the spawn's height. */
export function groundOf({ layers }: DimensionPlan, { minY, height }: DimensionType): Ground {
  const stone = Array<string>(Math.max(0, SPAWN[1] - minY - 1)).fill("minecraft:stone");
  const ids = layers ?? ["minecraft:bedrock", ...stone];
  const states = new Map([...new Set(ids)].map((id) => [id, stateOf(id)]));
  return { minY, height, layers: ids.flatMap((id) => states.get(id) ?? []) };
}
