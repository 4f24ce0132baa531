import { findCard } from "@/lib/content/catalog/catalog";
import type { MenuEntry } from "@/lib/contracts/protocol/menus";
import { enclosed, type Voice } from "@/lib/core/game-menu/voice";
import type { Asset } from "@/lib/platform/base/asset";
import { groupBy } from "@/lib/platform/base/lists";
import { goTo } from "./screen";

export const collectionOf = ({ catalog }: Voice, asset: Asset): string | undefined =>
  findCard(catalog, asset)?.group;

/**
 * The rows of the vault or of the shop. Its first screen lists the packs and boosters, and then one
 * row for each collection. A collection's screen lists its cards.
 */
export function shelfRows(
  voice: Voice,
  { to, collection }: { to: "vault" | "shop"; collection: string | undefined },
  items: readonly { asset: Asset; row: MenuEntry }[],
): MenuEntry[] {
  const byCollection = groupBy(items, ({ asset }) => collectionOf(voice, asset));
  const rows = (byCollection.get(collection) ?? []).map(({ row }) => row);
  if (collection !== undefined) return rows;
  const collections = [...voice.catalog.groups.values()].flatMap(({ id, name }) => {
    const count = byCollection.get(id)?.length;
    if (!count) return [];
    const label = voice.t("menus.cardsOf", { name: enclosed(name), count });
    return [goTo(label, to, { collection: id })];
  });
  return [...rows, ...collections];
}
