import type { Asset } from "@/lib/platform/base/asset";
import { localDay } from "@/lib/platform/base/time";
import { findCard, findOpenable, type Card, type Catalog } from "./catalog";
import { chanceOfAny } from "./odds";
import { isSoldOn } from "./sale-status";

/**
 * Whether giving this asset away would bypass an event. An event's cards may come only from its
 * boosters, and those boosters only while they are on sale.
 */
export function isEventOnly(catalog: Catalog, asset: Asset, now: Date): boolean {
  const isEvent = (card: Card) => catalog.groups.get(card.group)?.event === true;
  const [card, openable] = [findCard(catalog, asset), findOpenable(catalog, asset)];
  if (card) return isEvent(card);
  if (openable?.kind !== "booster" || chanceOfAny(openable.pool, isEvent) === 0) return false;
  return !isSoldOn(catalog, openable, localDay(now, catalog.settings.timezone));
}
