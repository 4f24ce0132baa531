import { z } from "zod";
import { CHUNK_SIDE } from "../world/grid";

/** The settings that are whole numbers: the lowest, the highest and the default of each. */
export const NUMBERS = {
  cell_side: [48, 256, 112],
  gap: [16, 256, 48],
  surface_y: [16, 200, 64],
  void_y: [-100, 0, -64],

  max_members: [1, 50, 6],
  invitation_seconds: [10, 604_800, 120],
  creation_wait_minutes: [0, 43_200, 60],

  max_level: [2, 1000, 50],
  level_points: [1, 1_000_000, 100],
  first_zone: [16, 256, 28],
  last_zone: [16, 256, 100],
  scan_wait_seconds: [0, 86_400, 300],
  save_seconds: [5, 3600, 30],

  island_levels_per_faction_level: [1, 10_000, 25],
  max_faction_level: [1, 10_000, 100],

  anchor_level: [1, 1000, 15],
  corridor_width: [3, 15, 9],
  deck_width: [1, 15, 3],
  deck_reach: [1, 64, 16],
  validation_wait_seconds: [0, 3600, 30],
  reopen_wait_minutes: [0, 10_080, 60],

  season_days: [1, 3650, 90],
  bonus_percent: [0, 100, 20],
  extra_bonus_percent: [0, 100, 0],
  max_bonus_percent: [0, 100, 50],
  bonus_per_minute: [1, 10_000, 64],
  bonus_pay_minutes: [1, 1440, 30],

  starting_coins: [0, 1_000_000, 100],

  quests_per_day: [0, 9, 4],
  least_quest_credits: [0, 1_000_000, 10],
  most_quest_credits: [0, 1_000_000, 40],

  ranking_size: [1, 100, 10],
  ranking_minutes: [1, 1440, 10],

  war_minutes: [1, 43_200, 120],
} as const;

/** The numbers that go up by more than one. Cells are whole chunks, and a zone is centred in its cell. */
export const STEPS = { cell_side: CHUNK_SIDE, gap: CHUNK_SIDE, first_zone: 2, last_zone: 2 };

export const whole = ([min, max, usual]: readonly [number, number, number], step = 1) =>
  z.int().min(min).max(max).multipleOf(step).default(usual);

export const MAX_VALUE = 1_000_000;

/** The settings that may have two decimals, in the same form. */
export const DECIMALS = {
  unlisted_value: [0, MAX_VALUE, 1],
  // A block makes two slabs, which must not be worth more than it.
  slab_share: [0, 0.5, 0.5],
  stairs_share: [0, 1, 0.75],
  wall_share: [0, 1, 0.5],
  fence_share: [0, 1, 0.5],
  level_exponent: [1, 4, 1.9],
} as const;

export const between = (min: number, max: number) => z.number().min(min).max(max).multipleOf(0.01);

export const decimal = ([min, max, usual]: readonly [number, number, number]) =>
  between(min, max).default(usual);
