import {
  effectName,
  enchantmentName,
  itemCategory,
  itemDetail,
  itemName,
} from "@/module-kit/items";
import { distinct, foldText } from "@/module-kit/shared";
import { givenName, materialName, textOf } from "./display/name";
import type { StackLook } from "./stack/look";

/** Room for a shulker box of 27 different enchanted items. */
const MAX_TEXT_LENGTH = 3000;

/** A text's words, without case, accents or punctuation. An emoji is a word of its own. */
export const wordsOf = (text: string): string[] =>
  foldText(text.toWellFormed()).match(/[\p{L}\p{N}]+|\p{Extended_Pictographic}/gu) ?? [];

const enchantmentsOf = (look: StackLook) => [
  ...(look.enchantments ?? []),
  ...(look.storedEnchantments ?? []),
];

/** Lore is left out, since a seller could fill it with every word that buyers search for. */
const namesOf = (look: StackLook): string[] => [
  look.material,
  ...(["en", "fr"] as const).flatMap((locale) => [
    itemName(look.material, locale),
    materialName(look, locale),
    itemDetail(look.material, locale) ?? "",
    ...enchantmentsOf(look).map(
      ({ id, level }) => `${enchantmentName(id, locale, level)} ${level}`,
    ),
    ...(look.potion?.effects ?? []).map(({ id }) => effectName(id, locale)),
    textOf(givenName(look, locale) ?? []),
  ]),
  ...(look.contents?.stacks ?? []).flatMap((inside) => namesOf(inside.look)),
];

/** The columns of `goods_items` that searches read. Each word of the text follows a space. */
export function searchColumnsOf(look: StackLook) {
  const words = distinct(namesOf(look).flatMap(wordsOf));
  return {
    category: itemCategory(look.material),
    searchText: ` ${words.join(" ")}`.slice(0, MAX_TEXT_LENGTH).toWellFormed(),
    enchantments: Object.fromEntries(enchantmentsOf(look).map(({ id, level }) => [id, level])),
  };
}
