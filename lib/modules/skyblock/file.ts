import { z } from "zod";
import { reference, yamlFile, type FileRemark } from "@/module-kit/files";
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

const whole = ([min, max, usual]: readonly [number, number, number], step = 1) =>
  z.int().min(min).max(max).multipleOf(step).default(usual);

const points = z.number().min(0).max(1_000_000);
const share = (usual: number) => z.number().min(0).max(1).default(usual);

const USUAL_VALUES = {
  dirt: 0.1,
  cobblestone: 0.1,
  sand: 0.1,
  netherrack: 0.1,
  bricks: 3,
  glass: 3,
  iron_block: 20,
  gold_block: 40,
  emerald_block: 60,
  diamond_block: 150,
  beacon: 500,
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
  cell_side: whole(NUMBERS.cell_side, CHUNK_SIDE),
  gap: whole(NUMBERS.gap, CHUNK_SIDE),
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

  values: z.record(reference, points).default(USUAL_VALUES),
  unlisted_value: points.default(1),
  slab_share: share(0.5),
  stairs_share: share(0.75),
  wall_share: share(0.5),
  fence_share: share(0.5),

  /** Level L needs `level_points` × (L − 1) to the power of `level_exponent`. */
  max_level: whole(NUMBERS.max_level),
  level_points: whole(NUMBERS.level_points),
  level_exponent: z.number().min(1).max(4).default(1.9),
  first_zone: whole(NUMBERS.first_zone, 2),
  last_zone: whole(NUMBERS.last_zone, 2),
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
});

export type SkyblockSettings = z.output<typeof schema>;

type OwnProblem = keyof typeof en.skyblock.problems;

function* remarksOn(file: SkyblockSettings): Generator<FileRemark<OwnProblem>> {
  if (file.corridor_width % 2 === 0)
    yield [["corridor_width"], { severity: "error", code: "even_corridor" }];
}

export const SKYBLOCK_FILE = yamlFile({
  name: "skyblock.yml",
  schema,
  remarksOn,
  problems: { en: en.skyblock.problems, fr: fr.skyblock.problems },
});
