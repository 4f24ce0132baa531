import { itemName, VANILLA_ITEMS } from "@/module-kit/items";
import type { Locale } from "@/module-kit/shared";
import type { Context } from "@/module-kit/site";
import { KNOWN_BLOCKS } from "../blocks/families";
import { itemOf } from "../blocks/item-of";
import { loadSky } from "../store/sky";
import type { Layout } from "../world/grid";

/** What the editor's forms need, and the browser cannot work out. */
export interface EditorFacts {
  frozenLayout: Layout | null;
  /** Each item and block, with its name. */
  names: [id: string, name: string][];
}

/** A block that is named after another item shows its id too, or two rows would look the same. */
function nameOf(id: string, locale: Locale): string {
  const item = itemOf(id);
  return item === `minecraft:${id}` ? itemName(id, locale) : `${itemName(item, locale)} (${id})`;
}

export async function editorFacts({ db, now }: Context, locale: Locale): Promise<EditorFacts> {
  const { layout, isLayoutFrozen } = await loadSky(db, now());
  const ids = new Set([...VANILLA_ITEMS, ...KNOWN_BLOCKS]);
  return {
    frozenLayout: isLayoutFrozen ? layout : null,
    names: Array.from(ids, (id) => [id, nameOf(id, locale)]),
  };
}
