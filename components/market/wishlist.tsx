import { ItemTile } from "@/components/cards/item-tile";
import { itemPath } from "@/components/players/paths";
import { holdingsFor, pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import { Section } from "@/components/ui/page";
import { currenciesOf, inCatalogOrder } from "@/lib/content/catalog/catalog";
import { loadPriceGuide } from "@/lib/features/market/price-guide";
import { wishlistOf } from "@/lib/features/market/wishlist";
import type { Asset, Currency } from "@/lib/platform/base/asset";
import { maskedViewer } from "./masked-view";
import { WishCeiling } from "./wish-ceiling";

export async function Wishlist({ player }: { player: string }) {
  const { db, now, t, catalog } = await pageContext();
  const { view, hidesRarity } = await maskedViewer();
  const wishes = await wishlistOf(db, catalog, player);
  const guideOf = await loadPriceGuide(
    db,
    catalog,
    now,
    wishes.map(({ asset }) => asset),
    await holdingsFor(player),
  );
  const shownGuide = (asset: Asset, currency: Currency) =>
    hidesRarity(asset) ? { median: guideOf(asset, currency).median } : guideOf(asset, currency);
  // In the order of their ids, masked cards would tell how their names begin.
  const ordered = inCatalogOrder(
    catalog,
    wishes.map(({ asset, ceiling }) => [asset, ceiling]),
  );
  return (
    <Section title={t("market.wishlist")} lead={t("market.wishlistHint")}>
      <ul className="panel tiles grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] p-4">
        {wishes.length === 0 && (
          <li className="col-span-full text-sm text-muted">{t("market.noWishes")}</li>
        )}
        {ordered.map(([asset, ceiling]) => (
          <li key={view(asset).asset} className="grid content-between gap-2">
            <Link href={itemPath(view(asset).asset)}>
              <ItemTile item={view(asset)} />
            </Link>
            <WishCeiling
              item={view(asset)}
              ceiling={ceiling}
              guides={Object.fromEntries(
                currenciesOf(catalog).map((currency) => [currency, shownGuide(asset, currency)]),
              )}
              className="gap-1.5 px-1 text-xs"
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}
