import { z } from "zod";
import { reference } from "@/module-kit/files";
import { milestones } from "./milestones";
import { between, decimal, DECIMALS, MAX_VALUE, NUMBERS, STEPS, whole } from "./numbers";
import { products } from "./products";
import { quests } from "./quests";
import { USUAL_CHEST, USUAL_VALUES } from "./usual-island";

export const MAX_WARNINGS = 10;
export const MAX_WARNING_HOURS = 87_600;
export const MAX_WEIGHT = 1000;

const weight = (usual: number) => whole([0, MAX_WEIGHT, usual]);

/** Whose characters the protection spares: nobody's, the admins', or those of admins and staff. */
export const SPARED = ["nobody", "admins", "team"] as const;

export const schema = z.object({
  cell_side: whole(NUMBERS.cell_side, STEPS.cell_side),
  gap: whole(NUMBERS.gap, STEPS.gap),
  surface_y: whole(NUMBERS.surface_y),
  void_y: whole(NUMBERS.void_y),
  nether: z.boolean().default(false),
  end: z.boolean().default(false),
  spared: z.enum(SPARED).default("admins"),

  max_members: whole(NUMBERS.max_members),
  invitation_seconds: whole(NUMBERS.invitation_seconds),
  creation_wait_minutes: whole(NUMBERS.creation_wait_minutes),
  /** One slot for each item, with its count. */
  chest: z.record(reference, z.int().min(1).max(64)).default(USUAL_CHEST),

  values: z.record(reference, between(0, MAX_VALUE)).default(USUAL_VALUES),
  unlisted_value: decimal(DECIMALS.unlisted_value),
  slab_share: decimal(DECIMALS.slab_share),
  stairs_share: decimal(DECIMALS.stairs_share),
  wall_share: decimal(DECIMALS.wall_share),
  fence_share: decimal(DECIMALS.fence_share),

  /** Level L needs `level_points` × (L − 1) to the power of `level_exponent`. */
  max_level: whole(NUMBERS.max_level),
  level_points: whole(NUMBERS.level_points),
  level_exponent: decimal(DECIMALS.level_exponent),
  first_zone: whole(NUMBERS.first_zone, STEPS.first_zone),
  last_zone: whole(NUMBERS.last_zone, STEPS.last_zone),
  scan_wait_seconds: whole(NUMBERS.scan_wait_seconds),
  save_seconds: whole(NUMBERS.save_seconds),

  island_levels_per_faction_level: whole(NUMBERS.island_levels_per_faction_level),
  max_faction_level: whole(NUMBERS.max_faction_level),

  anchor_level: whole(NUMBERS.anchor_level),
  corridor_width: whole(NUMBERS.corridor_width),
  deck_width: whole(NUMBERS.deck_width),
  deck_reach: whole(NUMBERS.deck_reach),
  validation_wait_seconds: whole(NUMBERS.validation_wait_seconds),
  reopen_wait_minutes: whole(NUMBERS.reopen_wait_minutes),

  season_days: whole(NUMBERS.season_days),
  season_warning_hours: z
    .array(z.int().min(1).max(MAX_WARNING_HOURS))
    .max(MAX_WARNINGS)
    .default([720, 168, 24, 1]),
  bonus_percent: whole(NUMBERS.bonus_percent),
  /** It is added for every product and every faction, as during an event. */
  extra_bonus_percent: whole(NUMBERS.extra_bonus_percent),
  max_bonus_percent: whole(NUMBERS.max_bonus_percent),
  bonus_per_minute: whole(NUMBERS.bonus_per_minute),
  bonus_pay_minutes: whole(NUMBERS.bonus_pay_minutes),
  products,

  /** In whole coins, not cents. */
  starting_coins: whole(NUMBERS.starting_coins),
  coins_with_cash_outs: z.boolean().default(false),

  quests_per_day: whole(NUMBERS.quests_per_day),
  least_quest_credits: whole(NUMBERS.least_quest_credits),
  most_quest_credits: whole(NUMBERS.most_quest_credits),
  quests,
  milestones,

  ranking_size: whole(NUMBERS.ranking_size),
  ranking_minutes: whole(NUMBERS.ranking_minutes),
  ranking_weights: z
    .object({
      bridges: weight(30),
      levels: weight(25),
      production: weight(20),
      wealth: weight(15),
      members: weight(10),
    })
    .prefault({}),

  war_minutes: whole(NUMBERS.war_minutes),
  war_breaks_bridges: z.boolean().default(false),

  sidebar: z.boolean().default(true),
  action_bar: z.boolean().default(true),
});

/** The settings with each id spelt as the admin wrote it, which the editor and the checks need. */
export type WrittenSettings = z.output<typeof schema>;
