import { ItemTile } from "@/components/cards/item-tile";
import type { ItemView } from "@/components/cards/item-view";
import { itemPath } from "@/components/players/paths";
import { holdingsFor, pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import { Section } from "@/components/ui/page";
import { currenciesOf } from "@/lib/content/catalog/catalog";
import { loadPriceGuide } from "@/lib/features/market/price-guide";
import { wishlistOf } from "@/lib/features/market/wishlist";
import type { Asset } from "@/lib/platform/base/asset";
import { WishCeiling } from "./wish-ceiling";

export async function Wishlist({
  player,
  view,
}: {
  player: string;
  view: (asset: Asset) => ItemView;
}) {
  const { db, now, t, catalog } = await pageContext();
  const wishes = await wishlistOf(db, catalog, player);
  const guideOf = await loadPriceGuide(
    db,
    catalog,
    now,
    wishes.map(({ asset }) => asset),
    await holdingsFor(player),
  );
  return (
    <Section title={t("market.wishlist")} lead={t("market.wishlistHint")}>
      <ul className="panel tiles grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] p-4">
        {wishes.length === 0 && (
          <li className="col-span-full text-sm text-muted">{t("market.noWishes")}</li>
        )}
        {wishes.map(({ asset, ceiling }) => (
          <li key={view(asset).asset} className="grid content-between gap-2">
            <Link href={itemPath(view(asset).asset)}>
              <ItemTile item={view(asset)} />
            </Link>
            <WishCeiling
              item={view(asset)}
              ceiling={ceiling}
              guides={Object.fromEntries(
                currenciesOf(catalog).map((currency) => [currency, guideOf(asset, currency)]),
              )}
              className="gap-1.5 px-1 text-xs"
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}
