// What the module knows of a block. The tables behind it are large, so keep it out of players' pages.
import { colourOf } from "./colours";
import { cutOf, type Cut } from "./cuts";
import { hasTag, likenessOf } from "./families";
import { itemOf } from "./item-of";
import looks from "./looks.json";

export interface BlockFacts {
  /** Its average colour, as 0xRRGGBB. */
  colour: number;
  isAir: boolean;
  /** A slab never is, so check for the state `type=double` where that matters. */
  isFullCube: boolean;
  /** Whether a player can walk through it. Carpets count, and so does anything that opens. */
  isPassable: boolean;
  isFluid: boolean;
  isLeaves: boolean;
  isPlant: boolean;
  /** For a slab, stairs, a wall or a fence: which of these it is, and the block it is cut from. */
  cut: Cut | undefined;
  baseBlock: string | undefined;
  /** The item to pass to `itemName` and `itemAddress`. */
  item: string;
}

const FULL_CUBES = new Set(looks.fullCubes.split(" "));
const PASSABLE = new Set(looks.passable.split(" "));

function workOut(name: string): BlockFacts {
  const likeness = likenessOf(name) ?? "stone";
  const { cut, baseBlock } = cutOf(name) ?? {};
  return {
    colour: colourOf(name),
    isAir: hasTag(name, "air"),
    isFullCube: FULL_CUBES.has(likeness),
    isPassable: PASSABLE.has(likeness),
    isFluid: hasTag(name, "fluids"),
    isLeaves: hasTag(name, "leaves"),
    isPlant: hasTag(name, "plants"),
    cut,
    baseBlock,
    item: itemOf(name),
  };
}

/** Names come from outside, so there must be a limit. */
const MAX_REMEMBERED = 20_000;
const remembered = new Map<string, BlockFacts>();

/**
 * `name` has no block state, and may leave out `minecraft:`. A block of a mod or of a newer game is
 * judged by the words of its name.
 */
export function blockFacts(name: string): BlockFacts {
  const known = remembered.get(name);
  if (known) return known;
  if (remembered.size >= MAX_REMEMBERED) remembered.clear();
  const facts = workOut(name);
  remembered.set(name, facts);
  return facts;
}
