import { splitCard, type Asset, type Currency } from "@/lib/platform/base/asset";
import { findCard, findOpenable, type Catalog } from "./catalog";
import { canBeDrawn } from "./pool";
import { isSoldOn } from "./sale-status";

/**
 * Dust prices are in whole dust, and money prices in cents. The item cannot be bought with a
 * currency that is absent.
 */
export type Prices = Partial<Record<Currency, number>>;

/** The cards that a buyer has discovered. */
type Found = { has(asset: Asset): boolean };

/** An item's prices as the config writes them: money is not in cents, and 0 means "not sold". */
function configPrices(
  catalog: Catalog,
  asset: Asset,
  found: Found,
  today: string,
): [dust: number, money: number] {
  const { shop } = catalog.settings;
  const card = findCard(catalog, asset);
  if (card) {
    const isSold =
      !splitCard(asset)?.holo &&
      !catalog.groups.get(card.group)?.event &&
      (found.has(asset) || (shop.allow_undiscovered && !card.secret));
    return isSold ? [shop.card_price[card.rarity], shop.money.card_price[card.rarity]] : [0, 0];
  }
  const openable = findOpenable(catalog, asset);
  if (!openable || !canBeDrawn(openable.pool)) return [0, 0];
  if (openable.kind === "pack") {
    return [
      catalog.groups.get(openable.group)?.shop_price ?? shop.pack_price,
      shop.money.pack_price,
    ];
  }
  return isSoldOn(catalog, openable, today) ? [openable.price, openable.money_price] : [0, 0];
}

/** What the shop asks of this buyer for an item, on a local day. */
export function shopPrices(catalog: Catalog, asset: Asset, found: Found, today: string): Prices {
  const [dust, coins] = configPrices(catalog, asset, found, today);
  return {
    ...(dust > 0 && { dust }),
    ...(coins > 0 && catalog.settings.money.enabled && { money: Math.round(coins * 100) }),
  };
}
