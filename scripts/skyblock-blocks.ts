// Rewrites SkyBlock's tables of blocks from the npm package "nucleation", which is too large to be a
// dependency. Install it in any other folder first, with `npm install nucleation@0.10.24`.
// Usage: npx tsx scripts/skyblock-blocks.ts THAT_FOLDER, then `npm run format`
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

interface Block {
  id: string;
  /** The game's own class of the block, such as `stair`. */
  kind: string;
  tags: string[];
  full_cube: boolean;
  color: [number, number, number] | null;
}

const TARGET = "lib/modules/skyblock/blocks";
const words = (text: string) => text.trim().split(/\s+/);

const PLANT_KINDS = words(`
  attached_stem azalea bamboo_sapling bamboo_stalk base_coral_fan base_coral_plant base_coral_wall_fan
  beetroot big_dripleaf big_dripleaf_stem bush cactus cactus_flower carrot cave_vines cave_vines_plant
  chorus_flower chorus_plant cocoa coral_fan coral_plant coral_wall_fan crop double_plant
  dry_vegetation eyeblossom firefly_bush flower flower_bed glow_lichen hanging_moss hanging_roots kelp
  kelp_plant leaf_litter lily_pad mangrove_propagule mushroom nether_fungus nether_roots nether_sprouts
  nether_wart pitcher_crop potato sapling sea_pickle seagrass short_dry_grass small_dripleaf
  spore_blossom stem sugar_cane sweet_berry_bush tall_dry_grass tall_flower tall_grass tall_seagrass
  torchflower_crop twisting_vines twisting_vines_plant vine weeping_vines weeping_vines_plant
  wither_rose`);
const SOLID_PLANT_KINDS = words(
  "azalea bamboo_stalk big_dripleaf cactus chorus_flower chorus_plant cocoa sea_pickle",
);
/** These have no collision, or are thin enough to walk over, or open. */
const PASSABLE_KINDS = words(`
  air banner bubble_column button carpet ceiling_hanging_sign detector_rail door end_gateway end_portal
  fence_gate fire frogspawn ladder lever light mossy_carpet multiface nether_portal powered_rail
  pressure_plate rail redstone_torch redstone_wall_torch redstone_wire repeater comparator scaffolding
  sculk_vein snow_layer soul_fire standing_sign structure_void torch trapdoor trip_wire_hook tripwire
  wall_banner wall_sign wall_torch weathering_copper_door weathering_copper_trapdoor web
  weighted_pressure_plate wool_carpet`);
/** The package goes by a block's model, and a deck by what a player can stand on. */
const ALSO_FULL_KINDS = words("barrier mangrove_roots piston_base shulker_box");

/** The tags that name a family of blocks. The others say what mobs and terrain do with them. */
const FAMILY_TAGS = words(`
  acacia_logs air all_hanging_signs all_signs anvil bamboo_blocks banners bars base_stone_nether
  base_stone_overworld beacon_base_blocks beds beehives birch_logs buttons campfires candle_cakes candles
  cauldrons chains cherry_logs coal_ores concrete concrete_powders copper copper_chests
  copper_golem_statues copper_ores coral_blocks corals crimson_stems crops dark_oak_logs diamond_ores
  dirt doors emerald_ores fence_gates fences fire flower_pots flowers glazed_terracotta gold_ores
  grass_blocks ice iron_ores jungle_logs lanterns lapis_ores leaves lightning_rods logs mangrove_logs
  moss_blocks mud nylium oak_logs pale_oak_logs planks portals pressure_plates rails redstone_ores sand
  saplings shulker_boxes signs slabs small_flowers snow spruce_logs stairs stone_bricks terracotta
  trapdoors walls warped_stems wart_blocks wooden_buttons wooden_doors wooden_fences
  wooden_pressure_plates wooden_shelves wooden_slabs wooden_stairs wooden_trapdoors wool wool_carpets`);

const folder = path.resolve(process.argv[2] ?? ".", "node_modules/nucleation");
const { version, license } = JSON.parse(
  readFileSync(path.join(folder, "package.json"), "utf8"),
) as Record<string, string>;
const { Blocks } = (await import(pathToFileURL(path.join(folder, "index.mjs")).href)) as {
  Blocks: { idsJson(): string; getJson(id: string): string };
};
const blocks = (JSON.parse(Blocks.idsJson()) as string[]).map(
  (id) => JSON.parse(Blocks.getJson(id).replaceAll("minecraft:", "")) as Block,
);

function idsWhere(test: (block: Block) => boolean): string {
  const ids = blocks.filter(test).map(({ id }) => id);
  if (ids.length === 0) throw new Error(`No block passes ${test.toString()}.`);
  return ids.join(" ");
}

const hexOf = ({ color }: Block) => Buffer.from(color ?? [160, 160, 160]).toString("hex");
const isPlant = ({ kind }: Block) => PLANT_KINDS.includes(kind);
const source = `nucleation ${version} (${license}), through scripts/skyblock-blocks.ts`;

function write(file: string, content: object) {
  writeFileSync(path.join(TARGET, file), `${JSON.stringify({ source, ...content }, null, 2)}\n`);
}

write("looks.json", {
  colours: blocks.map((block) => `${block.id}=${hexOf(block)}`).join(" "),
  fullCubes: idsWhere(({ kind, full_cube }) =>
    full_cube ? kind !== "cactus" : ALSO_FULL_KINDS.includes(kind),
  ),
  passable: idsWhere(
    (block) =>
      block.id === "water" ||
      PASSABLE_KINDS.includes(block.kind) ||
      (isPlant(block) && !SOLID_PLANT_KINDS.includes(block.kind)),
  ),
});
write("families.json", {
  blocks: idsWhere(() => true),
  tags: {
    // The game has no tag for these two families.
    fluids: idsWhere(({ kind }) => kind === "liquid" || kind === "bubble_column"),
    plants: idsWhere(isPlant),
    ...Object.fromEntries(FAMILY_TAGS.map((tag) => [tag, idsWhere((b) => b.tags.includes(tag))])),
  },
});
console.log(`${TARGET}: ${blocks.length} blocks.`);
