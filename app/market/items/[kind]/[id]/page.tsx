import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { RarityLabel } from "@/components/cards/rarity-label";
import { TiltCard } from "@/components/cards/tilt-card";
import { Listings } from "@/components/market/listings";
import { OfferRow } from "@/components/market/offer-row";
import { PricePanel } from "@/components/market/price-panel";
import { itemPath } from "@/components/players/paths";
import { PlayerLink, withoutTitle } from "@/components/players/player-link";
import { itemPreview } from "@/components/previews/item-preview";
import { previewMetadata } from "@/components/previews/preview-metadata";
import { belongingsOf, isMirror, pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import { Section } from "@/components/ui/page";
import { withQuery } from "@/components/ui/query";
import type { SearchParams } from "@/components/ui/search-params";
import { StyledText, textOf } from "@/components/ui/styled-text";
import { currenciesOf } from "@/lib/content/catalog/catalog";
import { itemField } from "@/lib/contracts/protocol/fields";
import { visitorOrSignIn } from "@/lib/core/auth/adapter/viewer";
import { mayKnowOf } from "@/lib/core/binder/rules";
import { isTradableModuleAsset } from "@/lib/core/module-api/tradable";
import { browseListings } from "@/lib/features/market/listing-queries";
import { orderBook } from "@/lib/features/market/order-queries";
import { DealButtons } from "./deal-buttons";

interface Props {
  params: Promise<{ kind: string; id: string }>;
  searchParams: SearchParams;
}

async function assetAt(params: Props["params"]) {
  const { kind, id } = await params;
  return itemField.safeParse(`${kind}:${decodeURIComponent(id)}`).data;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const [asset, context, mirrors] = await Promise.all([assetAt(params), pageContext(), isMirror()]);
  const preview = asset && !mirrors && itemPreview(context, asset);
  if (!preview) return {};
  const { t, catalog } = context;
  const title = `${preview.title} · ${t("market.title")}`;
  return {
    ...(await previewMetadata({ title, description: preview.caption, path: itemPath(asset) })),
    // The market's layout has a title of its own, which hides the site's template from this page.
    title: { absolute: `${title} · ${catalog.settings.web.name}` },
  };
}

export default async function ItemPage({ params, searchParams }: Props) {
  const player = (await visitorOrSignIn())?.player?.uuid;
  const asset = (await assetAt(params)) ?? notFound();
  const [{ db, now, t, catalog, view }, { holdings }] = await Promise.all([
    pageContext(),
    belongingsOf(player),
  ]);
  const listings = await browseListings(db, catalog, now, { asset, sort: "cheapest", limit: 12 });
  // A secret card has a page for those who have found it, and for everyone while it is on sale.
  const isKnown = mayKnowOf(catalog, holdings, asset) || (await isTradableModuleAsset(db, asset));
  if (!isKnown && listings.rows.length === 0) notFound();

  const currencies = currenciesOf(catalog);
  const asked = (await searchParams).currency;
  // Orders for a secret card are hidden from viewers who have not found it. Unlike a listing, an
  // order puts no copy on show, and it would reveal who has found the card.
  const books = isKnown
    ? currencies.map((currency) => orderBook(db, now, { asset, currency }))
    : [];
  const orders = (await Promise.all(books)).flat();
  const item = view(asset);
  return (
    <>
      <div className="grid grid-cols-1 gap-5 md:grid-cols-[20rem_minmax(0,1fr)]">
        <section className="leather grid content-start justify-items-center gap-2 p-7 text-center [--zoom:3]">
          <TiltCard art={item.art} name={textOf(item.name)} holo={item.holo === true} />
          <h2 className="text-2xl leading-none">
            <StyledText text={item.name} />
          </h2>
          {item.rarity && <RarityLabel rarity={item.rarity} holo={item.holo} />}
          {player && <DealButtons asset={asset} player={player} isKnown={isKnown} />}
        </section>
        <PricePanel asset={asset} currency={currencies.find((one) => one === asked) ?? "dust"} />
      </div>
      <Section title={t("market.tabs.listings")}>
        <Listings rows={listings.rows} empty={<p className="text-muted">{t("market.none")}</p>} />
        {listings.next && (
          <Link href={`/market${withQuery("", { asset, sort: "cheapest" })}`} className="link">
            {t("market.allListings")}
          </Link>
        )}
      </Section>
      <Section title={t("market.tabs.orders")}>
        {orders.length === 0 ? (
          <p className="text-muted">{t(isKnown ? "market.noOrders" : "sources.secretOrders")}</p>
        ) : (
          <ul className="rows">
            {orders.map((order) => (
              <OfferRow
                key={order.id}
                perUnit
                offer={{ ...order, amount: order.amount - order.filled }}
                note={<PlayerLink player={withoutTitle(order.buyer)} />}
              />
            ))}
          </ul>
        )}
      </Section>
    </>
  );
}
