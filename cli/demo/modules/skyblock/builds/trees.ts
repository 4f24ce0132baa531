import { within, type Plot, type Spot } from "./plot";

/** The height of the bare trunk, and the radius of each layer of the crown from there up. */
const TREES = {
  oak: { bare: 3, crown: [2.3, 2.9, 2.3, 1.2] },
  birch: { bare: 4, crown: [1.5, 2.3, 2.3, 1.5, 1] },
  spruce: { bare: 2, crown: [3, 2, 2.5, 1.5, 2, 1, 1, 0] },
  cherry: { bare: 4, crown: [3.2, 4, 3.2, 2] },
  acacia: { bare: 5, crown: [3.2, 1.5] },
  jungle: { bare: 8, crown: [3.5, 2.9, 1.5] },
};

export type Tree = keyof typeof TREES | "mushroom" | "cactus";

export function plantTree(plot: Plot, [x, y, z]: Spot, tree: Tree): void {
  plot.reserve(x, z, 4);
  if (tree === "cactus") return plot.square([x, y, z], 0, 2 + plot.random(3), "cactus");
  if (tree === "mushroom") {
    const height = 4 + plot.random(5);
    const cap = plot.any(["red_mushroom_block", "red_mushroom_block", "brown_mushroom_block"]);
    plot.square([x, y, z], 0, height, "mushroom_stem");
    for (const [up, radius] of [3.3, 2.9, 1.6].entries())
      for (const [east, south] of within(radius))
        plot.set(x + east, y + height + up, z + south, plot.random(9) ? cap : "white_wool");
    return;
  }
  const { crown } = TREES[tree];
  const bare = TREES[tree].bare + plot.random(2);
  for (const [up, radius] of crown.entries())
    plot.disc([x, y + bare + up, z], radius, `${tree}_leaves[persistent=true]`);
  plot.square([x, y, z], 0, bare + 1, `${tree}_log`);
}
