import ids from "./vanilla-ids.json";

const listOf = (...lists: string[]): readonly string[] => lists.join(" ").split(" ").sort();

// None of these ids has the "minecraft:" prefix.
export const VANILLA_ITEMS = listOf(ids.itemsAndBlocks, ids.itemsOnly);
export const VANILLA_BLOCKS = listOf(ids.itemsAndBlocks, ids.blocksOnly);
export const VANILLA_ENTITIES = listOf(ids.entities);
export const ITEM_TAGS = listOf(ids.itemTags);
export const BLOCK_TAGS = listOf(ids.blockTags);
export const ENTITY_TAGS = listOf(ids.entityTags);

const skeletons = "skeleton stray wither_skeleton skeleton_horse bogged parched";
const zombies = `zombie zombie_villager zombie_horse zombie_nautilus zombified_piglin zoglin
  drowned husk camel_husk`;
const undead = `${skeletons} ${zombies} wither phantom`;
const illager = "evoker illusioner pillager vindicator";
const arthropod = "bee endermite silverfish spider cave_spider";
const aquatic = `turtle axolotl guardian elder_guardian cod pufferfish salmon tropical_fish dolphin
  squid glow_squid tadpole nautilus zombie_nautilus`;

/**
 * The vanilla tags that name a family of mobs, with their members. vanilla-ids.json has only the
 * names of tags, so the members are listed in this file.
 */
export const MOB_TAGS: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    aquatic,
    arthropod,
    illager,
    raiders: `${illager} ravager witch`,
    skeletons,
    undead,
    zombies,
    sensitive_to_bane_of_arthropods: arthropod,
    sensitive_to_impaling: aquatic,
    sensitive_to_smite: undead,
  }).map(([tag, mobs]) => [tag, mobs.split(/\s+/)]),
);
