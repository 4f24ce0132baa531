import type { Locale } from "@/lib/platform/i18n/locales";
import { basePotion } from "../potions";
import { itemName } from "./item-name";
import { readableId } from "./readable";

export function potionName(item: string, potion: string | undefined, locale: Locale): string {
  const name = itemName(item, locale);
  return potion ? `${name} (${readableId(basePotion(potion), locale)})` : name;
}
