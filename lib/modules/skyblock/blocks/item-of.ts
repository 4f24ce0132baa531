import { bareName } from "./families";

/** The blocks that no item is named after, and the item that places or best recalls each. */
const ITEMS = new Map(
  Object.entries({
    attached_melon_stem: "melon_seeds",
    attached_pumpkin_stem: "pumpkin_seeds",
    bamboo_sapling: "bamboo",
    beetroots: "beetroot",
    big_dripleaf_stem: "big_dripleaf",
    bubble_column: "water_bucket",
    carrots: "carrot",
    cave_air: "air",
    cave_vines: "glow_berries",
    cave_vines_plant: "glow_berries",
    cocoa: "cocoa_beans",
    end_gateway: "ender_pearl",
    end_portal: "ender_eye",
    fire: "flint_and_steel",
    frosted_ice: "ice",
    kelp_plant: "kelp",
    lava: "lava_bucket",
    lava_cauldron: "cauldron",
    melon_stem: "melon_seeds",
    moving_piston: "piston",
    nether_portal: "flint_and_steel",
    piston_head: "piston",
    pitcher_crop: "pitcher_pod",
    potatoes: "potato",
    powder_snow: "powder_snow_bucket",
    powder_snow_cauldron: "cauldron",
    pumpkin_stem: "pumpkin_seeds",
    redstone_wire: "redstone",
    soul_fire: "flint_and_steel",
    sweet_berry_bush: "sweet_berries",
    tall_seagrass: "seagrass",
    torchflower_crop: "torchflower_seeds",
    tripwire: "string",
    twisting_vines_plant: "twisting_vines",
    void_air: "air",
    water: "water_bucket",
    water_cauldron: "cauldron",
    weeping_vines_plant: "weeping_vines",
  }),
);

const ON_A_WALL = /(?<=^|[_:])wall_(?=(?:hanging_sign|sign|banner|torch|head|skull|fan)$)/;

/** The item that pictures and names a block, with its namespace. */
export function itemOf(name: string): string {
  const block = bareName(name);
  const item = ITEMS.get(block) ?? block.replace(ON_A_WALL, "");
  if (item.startsWith("potted_")) return "minecraft:flower_pot";
  if (item.endsWith("candle_cake")) return "minecraft:cake";
  return item.includes(":") ? item : `minecraft:${item}`;
}
