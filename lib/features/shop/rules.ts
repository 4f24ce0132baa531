import { catalogAssets, findCard, findOpenable, type Catalog } from "@/lib/content/catalog/catalog";
import { canBeDrawn, withoutSecrets } from "@/lib/content/catalog/pool";
import { isOnSale } from "@/lib/content/catalog/sale-window";
import { hasFound, type Holdings } from "@/lib/core/binder/rules";
import { splitCard, type Asset, type Currency } from "@/lib/platform/base/asset";
import { RARITIES } from "@/lib/platform/base/rarity";
import { localDay } from "@/lib/platform/base/time";
import { sha256 } from "@/lib/platform/base/tokens";

/** In dust and in cents. A currency that is absent does not buy the item. */
export type Prices = Partial<Record<Currency, number>>;

/** As the config writes them: money in whole units, and 0 for "not sold". */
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
 * A fingerprint of what a pack or booster holds, which a purchase carries as it carries the price.
 * It leaves secret cards out, as the odds that players see do.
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

/** What the shop asks of this buyer at this moment, for each item that it would sell them. */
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
