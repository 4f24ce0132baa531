import type { Release } from "../release";
import { choicesOf } from "../terrain/states";
import type { DimensionPlan, DimensionType } from "../world/dimension-types";
import type { PackDimensions } from "../world/dimensions";
import { namespaced } from "../world/registries";
import type { World } from "../world/world";
import type { Json } from "./formats";
import { BadFile, listOf, objectOf, parseJson, refuse, stringOf } from "./formats";
import { scanPacks } from "./load";

const numberOf = (value: unknown): number =>
  typeof value === "number" ? value : refuse(`Not a number: ${JSON.stringify(value)}`);

function readLayer({ block = "air", height }: Json, release: Release): string[] {
  const id = namespaced(stringOf(block));
  return Array<string>(numberOf(height)).fill(choicesOf(id, release) ? id : "minecraft:air");
}

function readPlan(json: Json, release: Release): DimensionPlan {
  const [type, generator] = [namespaced(stringOf(json.type)), objectOf(json.generator)];
  if (namespaced(stringOf(generator.type)) !== "minecraft:flat") return { type };
  const layers = listOf(objectOf(generator.settings).layers).map(objectOf);
  return { type, layers: layers.flatMap((layer) => readLayer(layer, release)) };
}

function readType(json: Json): DimensionType {
  const [minY, height] = [numberOf(json.min_y), numberOf(json.height)];
  if (minY % 16 !== 0 || height % 16 !== 0) refuse("min_y and height have to be multiples of 16");
  return { minY, height, scale: numberOf(json.coordinate_scale) };
}

/**
 * Starts the dimensions of the enabled packs. The game reads their files only as it starts, so a
 * `reload` neither adds a dimension nor notices a bad file. Returns false if the game cannot start.
 */
export function startDimensions(world: World): boolean {
  const { packs, enabled } = scanPacks(world);
  const found: PackDimensions = { plans: new Map(), types: new Map() };
  for (const [name, text] of enabled.flatMap((id) => [...(packs.get(id) ?? [])])) {
    const [, namespace, kind, rest] =
      /^([^/]+)\/(dimension(?:_type)?)\/(.+)\.json$/.exec(name) ?? [];
    const id = `${namespace}:${rest}`;
    try {
      if (kind === "dimension") found.plans.set(id, readPlan(parseJson(text), world.release));
      else if (kind) found.types.set(id, readType(parseJson(text)));
    } catch (error) {
      if (!(error instanceof BadFile)) throw error;
      world.log.write(`Failed to parse ${kind} ${id}: ${error.message}`, "main", "ERROR");
      return false;
    }
  }
  return world.dimensions.start(found);
}
