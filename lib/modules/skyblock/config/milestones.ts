import { z } from "zod";
import { reference } from "@/module-kit/files";
import { whole } from "./numbers";
import { MAX_REWARD_PACKS, rewardCount, USUAL_PACK } from "./rewards";

export const isLevel = (written: string) => /^[1-9]\d{0,3}$/.test(written);

export const MAX_MILESTONES = 100;
export const MAX_MILESTONE_CREDITS = 1_000_000;

const usual = (credits: number, items: Record<string, number>, packs = 0) => ({
  credits,
  items,
  packs: Object.fromEntries(packs > 0 ? [[USUAL_PACK, packs]] : []),
});

const USUAL_MILESTONES = {
  5: usual(50, { dirt: 32, water_bucket: 1, carrot: 4, potato: 4 }),
  10: usual(100, { sand: 32, cactus: 2, birch_sapling: 2, spruce_sapling: 4, iron_ingot: 8 }, 1),
  // The anchors come at this level, and a bridge takes many blocks.
  15: usual(150, { stone_bricks: 192, lantern: 8, iron_pickaxe: 1 }),
  20: usual(200, { grass_block: 32, lava_bucket: 1, bamboo: 4, iron_ingot: 16 }, 1),
  25: usual(250, { clay: 32, jungle_sapling: 4, cocoa_beans: 4, redstone: 32 }),
  30: usual(300, { soul_sand: 8, nether_wart: 4, quartz: 64, gold_ingot: 16 }, 2),
  35: usual(350, { moss_block: 16, cherry_sapling: 2, copper_ingot: 64, lapis_lazuli: 32 }),
  40: usual(400, { obsidian: 14, glowstone: 32, diamond: 3 }, 2),
  45: usual(450, { prismarine: 128, sea_lantern: 16, emerald: 16 }),
  50: usual(500, { iron_ingot: 64, gold_ingot: 32, diamond: 8 }, 3),
};

/** The rewards by island level. A file that lists milestones has only those that it lists. */
export const milestones = z
  .record(
    reference,
    z.object({
      credits: whole([0, MAX_MILESTONE_CREDITS, 0]),
      items: z.record(reference, rewardCount).default({}),
      packs: z.record(reference, z.int().min(1).max(MAX_REWARD_PACKS)).default({}),
    }),
  )
  .default(USUAL_MILESTONES);
