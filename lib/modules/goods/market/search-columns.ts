import { itemCategory } from "@/module-kit/items";
import { distinct, foldText } from "@/module-kit/shared";
import { materialName, plainName } from "../display/name";
import type { StackLook } from "../stack/look";

/** The columns of `goods_items` that the market's search reads. */
export function searchColumnsOf(look: StackLook) {
  const names = (["en", "fr"] as const).flatMap((locale) => [
    plainName(look, locale),
    materialName(look, locale),
  ]);
  const enchantments = [...(look.enchantments ?? []), ...(look.storedEnchantments ?? [])];
  return {
    category: itemCategory(look.material),
    searchText: foldText(distinct([...names, look.material]).join("\n")),
    enchantments: Object.fromEntries(enchantments.map(({ id, level }) => [id, level])),
  };
}
