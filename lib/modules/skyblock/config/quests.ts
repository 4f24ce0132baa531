import { z } from "zod";
import { reference } from "@/module-kit/files";
import { whole } from "./numbers";
import { MAX_REWARDS, rewardCount, USUAL_PACK } from "./rewards";

export const MAX_QUANTITY = 100_000;
export const MAX_TARGETS = 100;

/** It names an item or a pack. Each reward of a type is drawn apart from the others. */
const reward = z.object({
  item: reference.optional(),
  pack: reference.optional(),
  min: rewardCount.default(1),
  /** Without it, the count is always `min`. */
  max: rewardCount.optional(),
  chance: z.number().min(0).max(100).multipleOf(0.01).default(100),
});

export type WrittenReward = z.output<typeof reward>;

const some = (item: string, min: number, max: number, chance = 100) => ({ item, min, max, chance });
const one = (item: string, chance: number) => ({ item, min: 1, chance });
const pack = (chance: number) => ({ pack: USUAL_PACK, min: 1, chance });

const questType = (min: number, max: number, rewards: WrittenReward[]) =>
  z.object({
    enabled: z.boolean().default(true),
    min: whole([1, MAX_QUANTITY, min]),
    max: whole([1, MAX_QUANTITY, max]),
    rewards: z.array(reward).max(MAX_REWARDS).default(rewards),
  });

const targets = (...usual: string[]) => ({
  targets: z.array(reference).max(MAX_TARGETS).default(usual),
});

// The usual targets need only the starter chest. No block to break is one that people build with,
// since what an island places is set against what it breaks.
export const quests = z
  .object({
    break: questType(64, 256, [
      some("torch", 8, 16),
      one("iron_pickaxe", 25),
      one("diamond", 5),
      pack(5),
    ])
      .extend(targets("stone", "oak_log", "oak_leaves", "melon"))
      .prefault({}),
    harvest: questType(32, 128, [
      some("bone_meal", 4, 12),
      some("beetroot_seeds", 2, 4, 30),
      some("carrot", 1, 3, 30),
      one("iron_hoe", 15),
      pack(5),
    ])
      .extend(targets("wheat", "melon_slice", "pumpkin", "sugar_cane"))
      .prefault({}),
    craft: questType(8, 32, [
      some("dirt", 4, 8),
      some("iron_ingot", 1, 3, 40),
      one("iron_axe", 20),
      pack(5),
    ])
      .extend(targets("bread", "torch", "ladder", "oak_fence", "cobblestone_wall", "paper"))
      .prefault({}),
    kill: questType(10, 30, [
      some("cooked_beef", 4, 8),
      one("iron_sword", 20),
      one("diamond", 5),
      pack(10),
    ])
      .extend(targets("zombie", "skeleton", "spider", "creeper"))
      .prefault({}),
    // The game counts catches and births without saying of what, so these two have no targets.
    fish: questType(5, 15, [some("sand", 4, 8), one("water_bucket", 25), pack(10)]).prefault({}),
    breed: questType(4, 12, [
      some("wheat_seeds", 4, 8),
      some("potato", 1, 3, 30),
      one("bucket", 25),
      one("shears", 20),
      pack(10),
    ]).prefault({}),
  })
  .prefault({});
