import { catalogAssets, findOpenable, type Catalog } from "@/lib/content/catalog/catalog";
import { withoutSecrets } from "@/lib/content/catalog/pool";
import { saleStatus, type SaleStatus } from "@/lib/content/catalog/sale-status";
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

function saleOn(catalog: Catalog, asset: Asset, today: string): SaleStatus | undefined {
  const openable = findOpenable(catalog, asset);
  return openable?.kind === "booster" ? saleStatus(catalog, openable, today) : undefined;
}

/** Undefined unless the item is a booster that is sold for a limited time. */
export const saleOf = (catalog: Catalog, asset: Asset, now: Date) =>
  saleOn(catalog, asset, localDay(now, catalog.settings.timezone));

/** The boosters whose next sale the admin chose to announce, soonest first. */
export function comingSoon(catalog: Catalog, now: Date) {
  const today = localDay(now, catalog.settings.timezone);
  const announced = [...catalog.boosters.values()].flatMap((booster) => {
    const sale = saleStatus(catalog, booster, today);
    return sale?.is === "starting" ? [{ booster, sale }] : [];
  });
  return announced.sort((a, b) => a.sale.day.localeCompare(b.sale.day));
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
    const sale = saleOn(catalog, asset, today);
    const lastDay = sale?.is === "ending" ? sale.day : undefined;
    return [{ asset, prices, contents: contentsOf(catalog, asset), lastDay }];
  });
}
