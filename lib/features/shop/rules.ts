import { catalogAssets, findCard, findOpenable, type Catalog } from "@/lib/content/catalog/catalog";
import { canBeDrawn, withoutSecrets } from "@/lib/content/catalog/pool";
import { isOnSale } from "@/lib/content/catalog/sale-window";
import { hasFound, type Holdings } from "@/lib/core/binder/rules";
import { splitCard, type Asset, type Currency } from "@/lib/platform/base/asset";
import { RARITIES } from "@/lib/platform/base/rarity";
import { localDay } from "@/lib/platform/base/time";
import { sha256 } from "@/lib/platform/base/tokens";

/**
 * Dust prices are in whole dust, and money prices in cents. The item cannot be bought with a
 * currency that is absent.
 */
export type Prices = Partial<Record<Currency, number>>;

/** An item's prices as the config writes them: money is not in cents, and 0 means "not sold". */
function configPrices(
  catalog: Catalog,
  asset: Asset,
  buyer: Holdings,
  today: string,
): [dust: number, money: number] {
  const { shop } = catalog.settings;
  const card = findCard(catalog, asset);
  if (card) {
    const isSold =
      !splitCard(asset)?.holo &&
      !catalog.groups.get(card.group)?.event &&
      (hasFound(buyer, card) || (shop.allow_undiscovered && !card.secret));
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
  return isOnSale(openable.sale, today) ? [openable.price, openable.money_price] : [0, 0];
}

/**
 * A fingerprint of what a pack or booster can give. A purchase sends it back with the price, so
 * that a change since the buyer saw the page can be detected. Secret cards are left out, as they
 * are from the odds that players see.
 */
function contentsOf(catalog: Catalog, asset: Asset): string | undefined {
  const pool = findOpenable(catalog, asset)?.pool;
  if (!pool) return undefined;
  const shown = withoutSecrets(pool);
  const cards = RARITIES.map((rarity) => shown?.cards[rarity].map(({ id }) => id).sort());
  const holoChance = catalog.settings.holo.chance;
  const facts = [pool.size, pool.guarantee, shown?.weights, cards, holoChance];
  return sha256(JSON.stringify(facts)).slice(0, 16);
}

/** The items that the shop would sell this buyer at this moment, with their prices. */
export function shopShelves(
  catalog: Catalog,
  buyer: Holdings,
  now: Date,
  items = catalogAssets(catalog),
) {
  const { timezone, money } = catalog.settings;
  const today = localDay(now, timezone);
  return items.flatMap((asset) => {
    const [dust, coins] = configPrices(catalog, asset, buyer, today);
    const prices: Prices = {
      ...(dust > 0 && { dust }),
      ...(coins > 0 && money.enabled && { money: Math.round(coins * 100) }),
    };
    if (Object.keys(prices).length === 0) return [];
    return [{ asset, prices, contents: contentsOf(catalog, asset) }];
  });
}
