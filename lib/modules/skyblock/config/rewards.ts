import { z } from "zod";

/** In place of a pack's id, this word means the site's usual pack, whatever its catalog. */
export const USUAL_PACK = "usual";

/** A full inventory of stacks. */
export const MAX_REWARD_COUNT = 2304;
export const MAX_REWARD_PACKS = 64;
export const MAX_REWARDS = 20;

export const rewardCount = z.int().min(1).max(MAX_REWARD_COUNT);
