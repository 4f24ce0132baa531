import { catalogAssets, findOpenable, type Catalog } from "@/lib/content/catalog/catalog";
import { withoutSecrets } from "@/lib/content/catalog/pool";
import { shopPrices, type Prices } from "@/lib/content/catalog/shop-prices";
import type { Holdings } from "@/lib/core/binder/rules";
import type { Asset } from "@/lib/platform/base/asset";
import { RARITIES } from "@/lib/platform/base/rarity";
import { localDay } from "@/lib/platform/base/time";
import { sha256 } from "@/lib/platform/base/tokens";

export type { Prices };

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
  const today = localDay(now, catalog.settings.timezone);
  return items.flatMap((asset) => {
    const prices = shopPrices(catalog, asset, buyer, today);
    if (Object.keys(prices).length === 0) return [];
    return [{ asset, prices, contents: contentsOf(catalog, asset) }];
  });
}
