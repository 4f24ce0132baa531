import type { Card, Catalog } from "@/lib/content/catalog/catalog";
import { hasFound, type Holdings } from "@/lib/core/binder/rules";
import { Refusal } from "@/lib/platform/base/refusal";

/**
 * The cards that a player needs to complete a collection. A card that they found and then sold
 * stays discovered, and a secret card is never needed.
 */
export function missingCards(catalog: Catalog, collection: string, holdings: Holdings): Card[] {
  const group = catalog.groups.get(collection);
  if (!group) throw new Refusal("not_found", `There is no collection "${collection}".`);
  return group.cards.filter((card) => !card.secret && !hasFound(holdings, card));
}
