import { z } from "zod";
import { reference } from "@/module-kit/files";

export const MAX_PRODUCTS = 100;

const list = (usual: string) => z.array(reference).max(MAX_PRODUCTS).default(usual.split(/\s+/));

/** The items that each specialisation makes more plentiful. */
export const products = z
  .object({
    farming: list(`wheat carrot potato beetroot melon_slice pumpkin sugar_cane cactus bamboo
      cocoa_beans nether_wart`),
    mining: list(`cobblestone cobbled_deepslate coal raw_iron raw_copper raw_gold redstone
      lapis_lazuli diamond emerald quartz`),
    ranching: list("beef porkchop chicken mutton rabbit leather feather white_wool"),
    exploration: list(`cod salmon pufferfish tropical_fish rotten_flesh bone string gunpowder
      spider_eye ender_pearl slime_ball`),
    forestry: list(`oak_log birch_log spruce_log jungle_log acacia_log dark_oak_log mangrove_log
      cherry_log`),
  })
  .prefault({});
