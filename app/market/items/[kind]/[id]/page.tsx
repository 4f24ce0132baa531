import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { ItemAuctions } from "@/components/auctions/item-auctions";
import { Listings } from "@/components/market/listings";
import { maskedViewer } from "@/components/market/masked-view";
import { PricePanel } from "@/components/market/price-panel";
import { loadItemDetails } from "@/components/modules/item-details";
import { itemPath } from "@/components/players/paths";
import { itemPreview } from "@/components/previews/item-preview";
import { previewMetadata } from "@/components/previews/preview-metadata";
import { holdingsFor, isMirror, pageCatalog, pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import { Section } from "@/components/ui/page";
import { withQuery } from "@/components/ui/query";
import type { SearchParams } from "@/components/ui/search-params";
import { textOf } from "@/components/ui/styled-text";
import { currenciesOf, findCard } from "@/lib/content/catalog/catalog";
import { itemField } from "@/lib/contracts/protocol/fields";
import { visitorOrSignIn } from "@/lib/core/auth/adapter/viewer";
import { mayKnowOf } from "@/lib/core/binder/rules";
import { isOnModuleMarket } from "@/lib/core/module-api/tradable";
import { itemsOnSale } from "@/lib/features/market/best-offers";
import { behindAlias } from "@/lib/features/market/card-aliases";
import { browseListings } from "@/lib/features/market/listing-queries";
import { usualCurrency } from "@/lib/features/market/offers";
import { DealButtons } from "./deal-buttons";
import { ItemFigures } from "./item-figures";
import { ItemIdentity } from "./item-identity";
import { ItemOrders } from "./item-orders";
import { LastSales } from "./last-sales";

interface Props {
  params: Promise<{ kind: string; id: string }>;
  searchParams: SearchParams;
}

async function assetAt(params: Props["params"]) {
  const { kind, id } = await params;
  const asset = itemField.safeParse(`${kind}:${decodeURIComponent(id)}`).data;
  return asset && behindAlias(await pageCatalog(), asset);
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const [asset, context, mirrors] = await Promise.all([assetAt(params), pageContext(), isMirror()]);
  const preview = asset && !mirrors && (await itemPreview(context, asset));
  if (!preview) return {};
  const { t, catalog } = context;
  await context.loadViews([asset]);
  // The preview is what a visitor may see, and the tab's title what this viewer may.
  const item = (await maskedViewer()).view(asset);
  const titled = (name: string) => `${name} · ${t("market.title")}`;
  const shared = { title: titled(preview.title), description: preview.caption };
  return {
    ...(await previewMetadata({ ...shared, path: itemPath(item.asset) })),
    // The market's layout has a title of its own, which hides the site's template from this page.
    title: { absolute: `${titled(textOf(item.name))} · ${catalog.settings.web.name}` },
  };
}

export default async function ItemPage({ params, searchParams }: Props) {
  const player = (await visitorOrSignIn())?.player?.uuid;
  const asset = (await assetAt(params)) ?? notFound();
  const [{ db, now, t, catalog, loadViews }, viewer, masks] = await Promise.all([
    pageContext(),
    holdingsFor(player),
    maskedViewer(),
  ]);
  // A secret card has a page for those who have found it, and for everyone while it is on sale.
  const isKnown = mayKnowOf(catalog, viewer, asset) || (await isOnModuleMarket(db, asset));
  if (!isKnown && !(await itemsOnSale(db, catalog, now)).has(asset)) notFound();

  await loadViews([asset]);
  const listings = await browseListings(db, catalog, now, { asset, sort: "cheapest", limit: 12 });
  const asked = (await searchParams).currency;
  const currency =
    currenciesOf(catalog).find((one) => one === asked) ?? (await usualCurrency(db, catalog, asset));
  const [item, isMasked] = [masks.view(asset), masks.isMasked(asset)];
  const card = isMasked ? undefined : findCard(catalog, asset);
  const hidesRarity = masks.hidesRarity(asset);
  return (
    <div className="item-page">
      <section className="leather">
        <ItemIdentity {...{ item, card, isMasked }} hasEditions={isKnown} />
        {player && <DealButtons {...{ asset, player, isKnown }} />}
      </section>
      <div>
        <ItemFigures {...{ asset, currency, viewer, isKnown, hidesRarity }} />
        <Section title={t("market.tabs.listings")} className="item-listings">
          <Listings
            rows={listings.rows}
            loadDetails={loadItemDetails}
            asList
            empty={<p className="text-muted">{t("market.none")}</p>}
          />
          {listings.next && (
            <Link href={`/market${withQuery("", { asset, sort: "cheapest" })}`} className="link">
              {t("market.allListings")}
            </Link>
          )}
        </Section>
        <ItemAuctions asset={asset} />
        <PricePanel asset={asset} currency={currency} />
        <ItemOrders asset={asset} isKnown={isKnown} />
        <LastSales asset={asset} currency={currency} withNames={isKnown} />
      </div>
    </div>
  );
}
