import { bareName, isKnownBlock, KNOWN_BLOCKS } from "./families";

export const CUTS = ["slab", "stairs", "wall", "fence"] as const;
export type Cut = (typeof CUTS)[number];

/** The bases whose names cannot be worked out from those of their cuts. */
const IRREGULAR = new Map([["petrified_oak", "oak_planks"]]);
const WOODS = new Set([
  ...KNOWN_BLOCKS.filter((id) => id.endsWith("_planks")).map((id) => id.replace("_planks", "")),
  // This tree is newer than the table.
  "poplar",
]);

function baseOf(material: string): string {
  if (WOODS.has(material)) return `${material}_planks`;
  if (/(?:brick|tile)$/.test(material)) return `${material}s`;
  if (isKnownBlock(material)) return material;
  if (isKnownBlock(`${material}_block`)) return `${material}_block`;
  return IRREGULAR.get(material) ?? material;
}

/** How a block is cut, and from which block, with its namespace. Undefined for any other block. */
export function cutOf(name: string): { cut: Cut; baseBlock: string } | undefined {
  const cut = CUTS.find((ending) => name.endsWith(`_${ending}`));
  if (!cut) return undefined;
  const base = baseOf(bareName(name).slice(0, -cut.length - 1));
  return { cut, baseBlock: base.includes(":") ? base : `minecraft:${base}` };
}
