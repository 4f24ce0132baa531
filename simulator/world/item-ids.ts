import type { Release } from "../release";
import names from "./item-names.json" with { type: "json" };

/** Tests an id against regular expressions, separated by white space, where `*` is any characters. */
function anyOf(patterns: string): (id: string) => boolean {
  const choices = patterns.replaceAll("*", String.raw`\w*`).split(/\s+/);
  const pattern = new RegExp(`^minecraft:(${choices.join("|")})$`);
  return (id) => pattern.test(id);
}

const ITEMS = new Set(["chain", ...names.items.split(" ")].map((name) => `minecraft:${name}`));

/** The items that came after 1.20.5. The first version whose patterns match is the one. */
const ADDED = Object.entries({
  "26.3": anyOf(`*poplar* *_cushion *_concrete_slab *_concrete_stairs *_wool_slab *_wool_stairs
    (?!filled)*_map red_shrub shelf_mushroom straw_bed`),
  "26.2": anyOf("*cinnabar* *sulfur* music_disc_bounce"),
  "26.1": anyOf("golden_dandelion"),
  "1.21.11": anyOf(`*_spear *_nautilus_armor netherite_horse_armor *nautilus_spawn_egg
    camel_husk_spawn_egg parched_spawn_egg`),
  "1.21.9": anyOf(`*_shelf iron_chain *_lightning_rod *copper_(bars|chain|chest|lantern|golem*)
    copper_(axe|hoe|pickaxe|shovel|sword|helmet|chestplate|leggings|boots|horse_armor|nugget|torch)`),
  "1.21.7": anyOf("music_disc_lava_chicken"),
  "1.21.6": anyOf("*_harness dried_ghast happy_ghast_spawn_egg music_disc_tears"),
  "1.21.5": anyOf(`blue_egg brown_egg bush cactus_flower firefly_bush leaf_litter *_dry_grass
    test_*block wildflowers`),
  "1.21.4": anyOf("*resin* *_eyeblossom"),
  "1.21.2": anyOf("*pale_* creaking_* *_bundle (bordure_indented|field_masoned)_banner_pattern"),
  "1.21": anyOf("music_disc_creator* music_disc_precipice"),
});

function remembered<T>(find: (id: string) => T): (id: string) => T {
  const known = new Map<string, T>();
  return (id) => {
    const found = known.get(id) ?? find(id);
    known.set(id, found);
    return found;
  };
}

const firstVersionOf = remembered((id) => ADDED.find(([, isOne]) => isOne(id))?.[0] ?? "1");

/** Whether this version has an item or a block that some version has. */
export const isKnownTo = (id: string, release: Release): boolean =>
  id === "minecraft:chain" ? !release.since("1.21.9") : release.since(firstVersionOf(id));

export const isItem = (id: string, release: Release): boolean =>
  ITEMS.has(id) && isKnownTo(id, release);

export const hasDurability = anyOf(`*_(sword|axe|pickaxe|shovel|hoe|spear) wolf_armor
  *_(helmet|chestplate|leggings|boots) *_on_a_stick bow crossbow trident mace shield elytra shears
  brush fishing_rod flint_and_steel`);

const isAlone = anyOf(`*_boat *_raft *minecart *_bucket (?!straw)*_bed *bundle *shulker_box *_stew
  *_soup *potion music_disc_* *_horse_armor *_nautilus_armor *_harness *_banner_pattern cake saddle
  (enchanted|knowledge|writable)_book debug_stick goat_horn spyglass totem_of_undying`);

const isBySixteen = anyOf(`*_sign *_banner armor_stand bucket (blue_|brown_)?egg ender_pearl
  *_cushion honey_bottle snowball straw_bed written_book`);

export const defaultStackSize = remembered((id): number => {
  if (hasDurability(id) || isAlone(id)) return 1;
  return isBySixteen(id) ? 16 : 64;
});
