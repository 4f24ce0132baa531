import ids from "./vanilla-ids.json";

const listOf = (...lists: string[]): readonly string[] => lists.join(" ").split(" ").sort();

// None of these ids has the "minecraft:" prefix.
export const VANILLA_ITEMS = listOf(ids.itemsAndBlocks, ids.itemsOnly);
export const VANILLA_BLOCKS = listOf(ids.itemsAndBlocks, ids.blocksOnly);
export const VANILLA_ENTITIES = listOf(ids.entities);
export const ITEM_TAGS = listOf(ids.itemTags);
export const BLOCK_TAGS = listOf(ids.blockTags);
export const ENTITY_TAGS = listOf(ids.entityTags);
