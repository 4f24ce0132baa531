import type { ItemView } from "@/components/cards/item-view";
import { cardPath } from "@/components/players/paths";
import { styled } from "@/components/ui/markup";
import { findCard, type Catalog } from "@/lib/content/catalog/catalog";
import type { PulledCard } from "./opening";

/** A card that the config no longer has is shown as a common one with no collection. */
export function pulledCard(
  catalog: Catalog,
  owner: { handle: string },
  item: ItemView,
): PulledCard {
  const card = findCard(catalog, item.asset);
  if (!card) return { ...item, rarity: "COMMON", number: 0, collection: "", href: "/binder" };
  return {
    ...item,
    rarity: card.rarity,
    number: card.number,
    collection: styled(catalog.groups.get(card.group)?.name ?? ""),
    href: cardPath(owner, card, item.holo === true),
  };
}
