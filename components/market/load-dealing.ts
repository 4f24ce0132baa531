import type { LoadDetails } from "@/components/cards/item-details";
import { fundsIn } from "@/components/cards/wallet";
import { holdingsFor, pageContext, vaultFor } from "@/components/shell/page-context";
import { currenciesOf } from "@/lib/content/catalog/catalog";
import { catalogWorth } from "@/lib/content/catalog/worth";
import { moduleOfAsset } from "@/lib/core/module-api/switches";
import { askBook } from "@/lib/features/market/books";
import { browseListings } from "@/lib/features/market/listing-queries";
import { listingHours, usualCurrency } from "@/lib/features/market/offers";
import { orderBook } from "@/lib/features/market/order-queries";
import { loadPriceGuide } from "@/lib/features/market/price-guide";
import { suggestPrice } from "@/lib/features/market/rules";
import type { Asset, Currency } from "@/lib/platform/base/asset";
import type { Dealing } from "./offer-forms";

/**
 * A visitor has no UUID, and gets the item's prices with an empty vault. Give `loadDetails` for a
 * module's asset, so that the forms show the whole item.
 */
export async function loadDealing(
  asset: Asset,
  player: string | undefined,
  loadDetails?: LoadDetails,
): Promise<Dealing> {
  const [{ db, now, catalog, view, loadViews }, vault] = await Promise.all([
    pageContext(),
    vaultFor(player),
  ]);
  const [guideOf, details] = await Promise.all([
    loadPriceGuide(db, catalog, now, [asset], await holdingsFor(player)),
    loadDetails?.([asset]),
    loadViews([asset]),
  ]);
  const marketIn = async (currency: Currency) => {
    const guide = guideOf(asset, currency);
    const [book, listed, { rows }] = await Promise.all([
      orderBook(db, now, { asset, currency, seller: player }),
      player ? askBook(db, now, { asset, currency, buyer: player }) : [],
      browseListings(db, catalog, now, { asset, currency, sort: "cheapest", limit: 1 }),
    ]);
    const known = {
      median: guide.median,
      cheapest: rows[0]?.unitPrice,
      worth: catalogWorth(catalog, asset),
    };
    const terms = book.map(({ id, amount, filled, price, taxPercent }) => ({
      id,
      amount,
      filled,
      price,
      taxPercent,
    }));
    const asks = listed.map(({ id, amount, price, divisible }) => ({
      id,
      amount,
      price,
      divisible,
    }));
    const suggestion = suggestPrice(currency, known);
    return [currency, { suggestion, guide, book: terms, asks }] as const;
  };
  const { tax_percent: taxPercent, duration_hours: orderHours, auctions } = catalog.settings.market;
  const usual = await usualCurrency(db, catalog, asset);
  const currencies = currenciesOf(catalog).toSorted(
    (a, b) => Number(b === usual) - Number(a === usual),
  );
  const markets = Object.fromEntries(await Promise.all(currencies.map(marketIn)));
  const held = vault.get(asset) ?? 0;
  return {
    item: view(asset),
    details: details?.[asset],
    held,
    firstAmount: Math.min(held || 1, moduleOfAsset(asset)?.marketRules?.usualAmount?.(asset) ?? 1),
    funds: fundsIn(catalog, vault),
    taxPercent,
    hours: await listingHours(db, catalog, asset),
    orderHours,
    auctionSeconds: [auctions.min_seconds, auctions.max_seconds],
    markets,
  };
}
