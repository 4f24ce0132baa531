import {
  buildCastle,
  buildCottage,
  buildPagoda,
  buildPyramid,
  buildTower,
  buildWindmill,
} from "./buildings";
import { digPond, raiseLand, scatter, sowField, type Land } from "./land";
import { Plot } from "./plot";
import { plantTree, type Tree } from "./trees";

interface Theme {
  land: Land;
  trees: readonly Tree[];
  flowers: readonly string[];
  /** What stands on an island that is large enough. `out` is half of its radius. */
  landmark: (plot: Plot, out: number) => void;
}

const GREEN: Land = {
  cover: ["grass_block"],
  soil: "dirt",
  rock: ["stone", "andesite", "stone", "tuff", "deepslate"],
};
const MEADOW_FLOWERS = ["poppy", "dandelion", "cornflower", "short_grass", "short_grass"];

const THEMES = {
  farm: {
    land: GREEN,
    trees: ["oak", "birch"],
    flowers: MEADOW_FLOWERS,
    landmark(plot, out) {
      digPond(plot, -out + 2, out - 2, out / 3);
      buildCottage(plot, [out, 1, -out + 3], "white_terracotta", "bricks");
      if (out >= 10) buildWindmill(plot, [-out, Math.round(out * 0.4), -out]);
      sowField(plot, out - 2, out - 2, Math.round(out / 3), ["wheat[age=7]", "carrots[age=7]"]);
    },
  },
  castle: {
    land: GREEN,
    trees: ["spruce", "oak"],
    flowers: MEADOW_FLOWERS,
    landmark(plot, out) {
      digPond(plot, -out + 4, out - 2, out / 3);
      buildCastle(plot, [out - 12, 1, -out], "stone_bricks", "red_concrete");
      buildCottage(plot, [out, 1, out - 3], "oak_planks", "deepslate_tiles");
    },
  },
  temple: {
    land: { ...GREEN, rock: ["calcite", "diorite", "stone"] },
    trees: ["cherry"],
    flowers: ["pink_tulip", "allium", "short_grass"],
    landmark(plot, out) {
      digPond(plot, out - 4, out - 3, out / 2.4);
      buildPagoda(plot, [out - 4, 1, -out + 2], Math.round(out / 3));
    },
  },
  desert: {
    land: {
      cover: ["smooth_sandstone", "sand"],
      soil: "sandstone",
      rock: ["orange_terracotta", "terracotta", "white_terracotta", "red_terracotta"],
    },
    trees: ["cactus", "acacia"],
    flowers: ["dead_bush", "air", "air", "air"],
    landmark(plot, out) {
      digPond(plot, -out + 3, out - 2, out / 2.6);
      buildPyramid(plot, [out - 1, 1, -1], out - 6);
    },
  },
  snow: {
    land: { cover: ["snow_block"], soil: "packed_ice", rock: ["blue_ice", "packed_ice", "stone"] },
    trees: ["spruce"],
    flowers: ["fern"],
    landmark(plot, out) {
      buildCottage(plot, [out - 1, 1, out - 3], "spruce_planks", "red_terracotta");
      buildTower(plot, [out, 1, -out + 1], 2 * out, ["white_concrete", "red_concrete"], "glass");
    },
  },
  fungus: {
    land: { cover: ["mycelium"], soil: "dirt", rock: ["amethyst_block", "deepslate", "tuff"] },
    trees: ["mushroom"],
    flowers: ["red_mushroom", "brown_mushroom"],
    landmark: (plot, out) =>
      buildTower(plot, [out, 1, -2], 2 * out, ["calcite"], "purple_concrete"),
  },
  volcano: {
    land: {
      cover: ["blackstone", "basalt", "blackstone", "crimson_nylium"],
      soil: "netherrack",
      rock: ["basalt", "magma_block", "blackstone"],
    },
    trees: [],
    flowers: ["crimson_fungus", "crimson_roots"],
    landmark(plot, out) {
      digPond(plot, -out + 2, out - 2, out / 2.5, "lava");
      buildTower(plot, [out, 1, -2], 2 * out, ["nether_bricks"], "red_nether_bricks");
    },
  },
  jungle: {
    land: { ...GREEN, cover: ["moss_block", "grass_block"], rock: ["mossy_cobblestone", "stone"] },
    trees: ["jungle", "oak"],
    flowers: ["fern", "melon", "blue_orchid"],
    landmark: (plot, out) => digPond(plot, out - 1, out - 2, out / 2.5),
  },
} satisfies Record<string, Theme>;

export type ThemeName = keyof typeof THEMES;

const LEAST_RADIUS_FOR_A_LANDMARK = 16;

export function designIsland(name: ThemeName, radius: number, seed: string): Plot {
  const { land, trees, flowers, landmark }: Theme = THEMES[name];
  const plot = new Plot(seed);
  raiseLand(plot, radius, land);
  if (radius >= LEAST_RADIUS_FOR_A_LANDMARK) landmark(plot, Math.round(radius / 2));
  scatter(plot, radius - 4, Math.round(radius ** 2 / 55), (...spot) => {
    const tree = trees[plot.random(trees.length || 1)];
    if (tree) plantTree(plot, spot, tree);
  });
  scatter(plot, radius, radius * 3, (x, y, z) => plot.set(x, y, z, plot.any(flowers)));
  return plot;
}
