import { Amount } from "@/components/cards/amount";
import { itemName } from "@/components/cards/item-name";
import { unlist, unorder } from "@/components/market/actions";
import { maskedViewer } from "@/components/market/masked-view";
import { OfferRow } from "@/components/market/offer-row";
import { Wishlist } from "@/components/market/wishlist";
import { pageContext } from "@/components/shell/page-context";
import { CommandButton } from "@/components/ui/command-form";
import { Section } from "@/components/ui/page";
import type { SearchParams } from "@/components/ui/search-params";
import { playerOrSignIn } from "@/lib/core/auth/adapter/viewer";
import { browseListings } from "@/lib/features/market/listing-queries";
import { browseOrders } from "@/lib/features/market/order-queries";
import { countOnSale } from "@/lib/features/market/selling-limit";
import type { Stack } from "@/lib/platform/base/asset";
import { OwnAuctions } from "./own-auctions";

/** The highest `market.max_listings` and `market.max_orders` that the config accepts. */
const limit = 1000;

export default async function MyOffersPage({ searchParams }: { searchParams: SearchParams }) {
  const { uuid } = await playerOrSignIn();
  const { db, now, t, catalog, loadViews } = await pageContext();
  const { view } = await maskedViewer();
  const [{ rows: listings }, { rows: orders }, onSale] = await Promise.all([
    browseListings(db, catalog, now, { seller: uuid, includeStopped: true, limit }),
    browseOrders(db, catalog, now, { buyer: uuid, limit }),
    countOnSale(db, uuid),
  ]);
  await loadViews([...listings, ...orders].map(({ asset }) => asset));
  const { max_listings, max_orders } = catalog.settings.market;
  // Auctions take some of the places for listings.
  const places = listings.length + Math.max(0, max_listings - onSale);
  const nameOf = ({ asset, amount }: Stack) => itemName(view(asset), t("common.holo"), amount);
  return (
    <>
      <OwnAuctions player={uuid} searchParams={searchParams} />
      <Section title={t("market.myListings", { count: listings.length, max: places })}>
        <ul className="rows">
          {listings.length === 0 && <li className="text-muted">{t("market.nothingListed")}</li>}
          {listings.map((listing) => (
            <OfferRow
              key={listing.id}
              offer={listing}
              note={
                <span>
                  {t("market.youReceive")}{" "}
                  <Amount currency={listing.currency} value={listing.price - listing.tax} />
                </span>
              }
            >
              <CommandButton
                action={unlist}
                input={{ id: listing.id }}
                label={t("market.takeBackItem", { item: nameOf(listing) })}
                done={t("market.returned")}
              >
                {t("market.takeBack")}
              </CommandButton>
            </OfferRow>
          ))}
        </ul>
      </Section>
      <Section title={t("market.myOrders", { count: orders.length, max: max_orders })}>
        <ul className="rows">
          {orders.length === 0 && <li className="text-muted">{t("market.nothingOrdered")}</li>}
          {orders.map((order) => (
            <OfferRow
              key={order.id}
              perUnit
              offer={order}
              note={t("market.progress", { filled: order.filled, amount: order.amount })}
            >
              <CommandButton
                action={unorder}
                input={{ id: order.id }}
                label={t("market.cancelOrder", { item: nameOf(order) })}
                done={t("market.returned")}
              >
                {t("common.cancel")}
              </CommandButton>
            </OfferRow>
          ))}
        </ul>
      </Section>
      <Wishlist player={uuid} />
    </>
  );
}
