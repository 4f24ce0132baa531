// The blocks that the game gives to an island. They score nothing, so scans skip them.
//
// This is a stored format: nothing but this file remembers what was built. If a block moved here,
// every island that already stands would be counted wrongly. To offer another island, keep this
// one, and record with each island which of the two it was given.
import { anchorOf, SIDES, type Side } from "./anchors";
import { centreOf, type Cell, type Layout, type Position } from "./grid";
import type { Realm } from "./realms";

export interface Block extends Position {
  /** Such as `minecraft:oak_leaves`. */
  name: string;
  /** Such as `[distance=1]`, or empty. */
  state: string;
}

const LEGEND: Record<string, string> = {
  d: "dirt",
  g: "grass_block",
  T: "oak_log",
  // A leaf that is not persistent decays once its trunk is gone, and may then drop a sapling.
  1: "oak_leaves[distance=1,persistent=false]",
  2: "oak_leaves[distance=2,persistent=false]",
  3: "oak_leaves[distance=3,persistent=false]",
  w: "short_grass",
  p: "poppy",
  y: "dandelion",
  n: "netherrack",
  s: "soul_sand",
  G: "glowstone",
  e: "end_stone",
  o: "obsidian",
};

/** Each layer is its rows from north to south, and its middle lies over the cell's centre. */
function blocksOf(layers: [y: number, rows: string][]): Block[] {
  return layers.flatMap(([y, drawing]) => {
    const rows = drawing.trim().split(/\s+/);
    const half = (rows.length - 1) / 2;
    return rows.flatMap((row, z) =>
      [...row].flatMap((letter, x) => {
        const [name, state] = LEGEND[letter]?.split("[") ?? [];
        const position = { x: x - half, y, z: z - half };
        return name
          ? { ...position, name: `minecraft:${name}`, state: state ? `[${state}` : "" }
          : [];
      }),
    );
  });
}

/** Relative to the cell's centre, from the bottom up. The chest is apart: see `CHEST`. */
export const STARTERS: Record<Realm, readonly Block[]> = {
  sky: blocksOf([
    [-4, "... .d. ..."],
    [-3, ".d. ddd dd."],
    [-2, ".ddd. ddddd ddddd dddd. .dd.."],
    [-1, ".dddd.. dddddd. ddddddd ddddddd ddddddd .ddddd. ..ddd.."],
    [
      0,
      `..gggg...
       .ggggggg.
       ggdggggg.
       ggggggggg
       ggggggggg
       ggggggggg
       .gggggggg
       .ggggggg.
       ...ggg...`,
    ],
    [
      1,
      `.........
       ....w....
       ..T...y..
       .w.......
       .........
       .p.....w.
       .........
       ...w..p..
       .........`,
    ],
    [2, "T.... ..... ..... ..... ....."],
    [3, "T.... ..... ..... ..... ....."],
    [
      4,
      ".323..... 32123.... 21T12.... 32123.... .323..... ......... ......... ......... .........",
    ],
    [
      5,
      ".323..... 32123.... 21T12.... 32123.... .323..... ......... ......... ......... .........",
    ],
    [6, "212.... 1T1.... 212.... ....... ....... ....... ......."],
    [7, ".2..... 212.... .2..... ....... ....... ....... ......."],
  ]),
  nether: blocksOf([
    [-2, "... .G. ..."],
    [-1, "nnn nnn nnn"],
    [0, ".nnn. nnnns nnnnn nnnnn .snn."],
  ]),
  end: blocksOf([
    [-2, "... .e. ..."],
    [-1, "eee eee eee"],
    [0, ".eee. eeeee eeoee eeeee .eee."],
  ]),
};

/** In the sky realm, and only if the island has one. */
export const CHEST: Block = { x: 0, y: 1, z: 3, name: "minecraft:chest", state: "[facing=north]" };

/** The block that holds a player's feet on arrival, in every realm. */
export const ARRIVAL: Position = { x: 0, y: 1, z: 0 };

/** Put under the arrival if the island is gone from there. It drops nothing when it is broken. */
export const FOOTHOLD: Block = { x: 0, y: 0, z: 0, name: "minecraft:glass", state: "" };

/** Moves something from its place around the centre to its place in the world. */
export function inCell<Thing extends Position>(layout: Layout, cell: Cell, thing: Thing): Thing {
  const { x, y, z } = centreOf(layout, cell);
  return { ...thing, x: x + thing.x, y: y + thing.y, z: z + thing.z };
}

/** A landing between two lamps. `along` follows the cell's edge, and `inward` leaves it. */
const ANCHOR = [
  { along: 0, inward: 0, up: 0, name: "reinforced_deepslate" },
  ...[-2, -1, 1, 2].map((along) => ({ along, inward: 0, up: 0, name: "stone_bricks" })),
  ...[-1, 0, 1].map((along) => ({ along, inward: 1, up: 0, name: "stone_bricks" })),
  ...[-2, 2].map((along) => ({ along, inward: 0, up: 1, name: "stone_brick_wall" })),
  ...[-2, 2].map((along) => ({ along, inward: 0, up: 2, name: "lantern" })),
];

const INWARD = { north: [0, 1], east: [-1, 0], south: [0, -1], west: [1, 0] } as const;

/** One anchor's blocks, in the world. They all lie inside the cell, in the sky realm. */
export function anchorBlocks(layout: Layout, cell: Cell, side: Side): Block[] {
  const { x, y, z } = anchorOf(layout, cell, side);
  const [east, south] = INWARD[side];
  return ANCHOR.map(({ along, inward, up, name }) => ({
    x: x + inward * east + along * Math.abs(south),
    y: y + up,
    z: z + inward * south + along * Math.abs(east),
    name: `minecraft:${name}`,
    state: "",
  }));
}

/** Grass spreads to dirt, and dies under a block, without any player's doing. */
const SOIL = ["minecraft:dirt", "minecraft:grass_block"];

/** A place in the world, and the blocks that score nothing while they stand there. */
export interface GivenBlock extends Position {
  names: string[];
}

/** Everything that a scan of a cell must skip in one realm. No position comes twice. */
export function givenBlocks(layout: Layout, cell: Cell, realm: Realm): GivenBlock[] {
  const isSky = realm === "sky";
  const blocks = [...STARTERS[realm], FOOTHOLD, ...(isSky ? [CHEST] : [])]
    .map((block) => inCell(layout, cell, block))
    .concat(isSky ? SIDES.flatMap((side) => anchorBlocks(layout, cell, side)) : []);
  const given = new Map<string, GivenBlock>();
  for (const { x, y, z, name } of blocks) {
    const known = given.get(`${x} ${y} ${z}`)?.names ?? [];
    const names = [...known, ...(SOIL.includes(name) ? SOIL : [name])];
    given.set(`${x} ${y} ${z}`, { x, y, z, names });
  }
  return [...given.values()];
}
