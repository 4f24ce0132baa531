// What the project knows of the game's items. It is large, so keep it out of the browser's scripts.
// An item's picture is in the shared part, as `itemAddress`.

// Facts. An id may be written with or without `minecraft:`.
export { VANILLA_ITEMS } from "@/lib/contracts/minecraft/ids/vanilla";
export { itemFacts, type ItemFacts, type ItemRarity } from "@/lib/contracts/minecraft/items/facts";
export {
  CATEGORY_EMBLEMS,
  categoryName,
  ITEM_CATEGORIES,
  itemCategory,
  type ItemCategory,
} from "@/lib/contracts/minecraft/items/categories";

// Names, in both languages. An id that is not vanilla's is made readable.
export { itemName } from "@/lib/contracts/minecraft/items/names/item-name";
export { mobName } from "@/lib/contracts/minecraft/mobs";
export { discName, itemDetail } from "@/lib/contracts/minecraft/items/names/details";
export { potionName } from "@/lib/contracts/minecraft/items/names/potion-name";
export { trimMaterialName, trimPatternName } from "@/lib/contracts/minecraft/items/names/trims";
export { romanNumeral } from "@/lib/contracts/minecraft/items/readable";

// Enchantments, effects and potions.
export {
  enchantmentFacts,
  enchantmentName,
  ENCHANTMENTS,
  type EnchantmentFacts,
} from "@/lib/contracts/minecraft/items/enchantments";
export { effectName, isHarmfulEffect } from "@/lib/contracts/minecraft/items/effects";
export {
  potionColor,
  potionEffects,
  type PotionEffect,
} from "@/lib/contracts/minecraft/items/potions";
