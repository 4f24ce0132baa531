import { z } from "zod";
import { reference, yamlFile, type Problem } from "@/module-kit/files";
import type { Locale } from "@/module-kit/shared";
import { remarksOn, unquotedTags } from "./file-remarks";
import en from "./messages/en.json";
import fr from "./messages/fr.json";
import { CHUNK_SIDE } from "./world/grid";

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
} as const;

/** The numbers that go up by more than one. Cells are whole chunks, and a zone is centred in its cell. */
export const STEPS = { cell_side: CHUNK_SIDE, gap: CHUNK_SIDE, first_zone: 2, last_zone: 2 };

const whole = ([min, max, usual]: readonly [number, number, number], step = 1) =>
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

const between = (min: number, max: number) => z.number().min(min).max(max).multipleOf(0.01);

const decimal = ([min, max, usual]: readonly [number, number, number]) =>
  between(min, max).default(usual);

const USUAL_VALUES = {
  beacon: 500,
  diamond_block: 150,
  emerald_block: 60,
  gold_block: 40,
  iron_block: 20,
  "*bricks": 3,
  "*glass": 3,
  "#concrete": 3,
  cobblestone: 0.1,
  netherrack: 0.1,
  "#sand": 0.1,
  "#dirt": 0.1,
  // Dirt turns into these for nothing.
  "#grass_blocks": 0.1,
  "#mud": 0.1,
  dirt_path: 0.1,
  farmland: 0.1,
  "#leaves": 0,
  "#plants": 0,
  "#fluids": 0,
  "#fire": 0,
  "#portals": 0,
};

const USUAL_CHEST = {
  lava_bucket: 1,
  ice: 2,
  oak_sapling: 1,
  bone_meal: 6,
  wheat_seeds: 2,
  melon_seeds: 1,
  pumpkin_seeds: 1,
  sugar_cane: 1,
  bread: 8,
};

/** Whose characters the protection spares: nobody's, the admins', or those of admins and staff. */
export const SPARED = ["nobody", "admins", "team"] as const;

const schema = z.object({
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

  season_days: whole([1, 3650, 90]),
  season_warning_hours: z.array(z.int().min(1).max(87_600)).max(10).default([720, 168, 24, 1]),
  war_minutes: whole([1, 43_200, 120]),
  war_breaks_bridges: z.boolean().default(false),
});

export type SkyblockSettings = z.output<typeof schema>;

const problems = { en: en.skyblock.problems, fr: fr.skyblock.problems };
const file = yamlFile({ name: "skyblock.yml", schema, remarksOn, problems });

export const SKYBLOCK_FILE = {
  ...file,
  check: (text: string, locale: Locale = "en"): Problem[] => [
    ...file.check(text, locale),
    ...Array.from(unquotedTags(text), ({ tag, ...place }): Problem => {
      const message = problems[locale].unquoted_tag.replaceAll("{tag}", tag);
      return { ...place, severity: "warning", file: file.name, code: "unquoted_tag", message };
    }),
  ],
};
