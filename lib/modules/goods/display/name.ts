import { itemName, potionName } from "@/module-kit/items";
import type { Locale } from "@/module-kit/shared";
import type { LookRun, StackLook } from "../stack/look";
import { isBlank, tameText } from "./tame-text";

export const textOf = (runs: readonly LookRun[]): string =>
  tameText(runs.map(({ text }) => text).join(""));

/** What the item really is, whatever a player or a plugin has called it. */
export const materialName = ({ material, potion }: StackLook, locale: Locale): string =>
  potion?.id ? potionName(material, potion.id, locale) : itemName(material, locale);

/** The name that the game shows in place of the material's. One that is invisible does not count. */
export function givenName({ customName, book, itemName: ownName }: StackLook, locale: Locale) {
  const title = book?.title ? [{ text: book.title }] : undefined;
  const saved: LookRun[] | undefined = customName ?? title ?? ownName;
  const runs = saved?.map((run) => (run.item ? { ...run, text: itemName(run.item, locale) } : run));
  return runs && !isBlank(textOf(runs)) ? runs : undefined;
}
