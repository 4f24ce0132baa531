import { idPattern, idRules } from "../ids/id-pattern";
import { itemCategory, type ItemCategory } from "./categories";
import { maxDamageOf } from "./durabilities";
import { bareId, isVanillaItem } from "./known-ids";

export type ItemRarity = "common" | "uncommon" | "rare" | "epic";

export interface ItemFacts {
  /** The lowest limit in any supported version, so that a stack of this size is always safe. */
  maxStack: 1 | 16 | 64;
  /** Zero for an item that does not wear out. */
  maxDamage: number;
  /** As in the newest version. The game reshuffled rarities in 1.21.2. */
  rarity: ItemRarity;
  category: ItemCategory;
  /** Whether the item shimmers even without an enchantment. */
  glints: boolean;
}

const stackLimitOf = idRules<1 | 16>([
  [
    16,
    `*_sign *_banner *_cushion {blue_,brown_,}egg snowball ender_pearl bucket honey_bottle
    armor_stand written_book straw_bed`,
  ],
  [
    1,
    `*_bucket *_boat *_raft *minecart *_bed *shulker_box *bundle *_harness *_horse_armor
    *_nautilus_armor *_banner_pattern music_disc_* *potion *_stew beetroot_soup cake saddle
    enchanted_book writable_book knowledge_book debug_stick goat_horn spyglass totem_of_undying`,
  ],
]);

const rarityOf = idRules<ItemRarity>([
  [
    "epic",
    `*command_block* barrier light jigsaw structure_* test_* debug_stick knowledge_book dragon_egg
    dragon_head elytra heavy_core mace silence_armor_*`,
  ],
  [
    "rare",
    `beacon nether_star trident enchanted_golden_apple enchanted_book wither_skeleton_skull
    ward_armor_* eye_armor_* vex_armor_* spire_armor_* skull_banner_pattern mojang_banner_pattern
    flow_banner_pattern guster_banner_pattern music_disc_pigstep music_disc_otherside
    music_disc_creator music_disc_lava_chicken`,
  ],
  [
    "uncommon",
    `*_smithing_template *_pottery_sherd music_disc_* disc_fragment_5 chainmail_* *_head
    skeleton_skull creeper_banner_pattern piglin_banner_pattern conduit dragon_breath echo_shard
    experience_bottle goat_horn heart_of_the_sea nautilus_shell ominous_bottle recovery_compass
    sniffer_egg totem_of_undying`,
  ],
]);

const GLINTING = idPattern(
  `enchanted_book enchanted_golden_apple experience_bottle nether_star written_book end_crystal
  debug_stick`,
);

/** Undefined for an id that is not vanilla's, since nothing can be assumed of a mod's item. */
export function itemFacts(id: string): ItemFacts | undefined {
  if (!isVanillaItem(id)) return undefined;
  const name = bareId(id);
  const maxDamage = maxDamageOf(name);
  return {
    maxStack: maxDamage > 0 ? 1 : (stackLimitOf(name) ?? 64),
    maxDamage,
    rarity: rarityOf(name) ?? "common",
    category: itemCategory(name),
    glints: GLINTING.test(name),
  };
}
