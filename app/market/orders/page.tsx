import { itemName } from "@/components/cards/item-name";
import { OfferRow } from "@/components/market/offer-row";
import { itemPath } from "@/components/players/paths";
import { PlayerLink, withoutTitle } from "@/components/players/player-link";
import { pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import { EmptyState } from "@/components/ui/page";
import { CursorPager } from "@/components/ui/pager";
import type { SearchParams } from "@/components/ui/search-params";
import { browseOrders } from "@/lib/features/market/order-queries";
import { selectItems } from "../item-selection";

export default async function OrdersPage({ searchParams }: { searchParams: SearchParams }) {
  const { player, vault, query, items, view, filters, clear } = await selectItems(searchParams);
  const { db, now, t, catalog } = await pageContext();
  const { rows, next } = await browseOrders(db, catalog, now, { items, after: query.after });
  const placeOrder = player && (
    <Link href="/market/items" className="button justify-self-center">
      {t("market.orderTitle")}
    </Link>
  );
  return (
    <>
      {filters}
      {rows.length === 0 ? (
        <EmptyState title={t("market.noOrders")} lead={t("market.noOrdersHint")}>
          {clear}
        </EmptyState>
      ) : (
        <ul className="rows">
          {rows.map((order) => {
            const canFill = vault.has(order.asset) && order.buyer.uuid !== player;
            const verb = t(canFill ? "market.sell" : "market.view");
            const item = view(order.asset);
            return (
              <OfferRow
                key={order.id}
                perUnit
                offer={{ ...order, amount: order.amount - order.filled }}
                note={<PlayerLink player={withoutTitle(order.buyer)} />}
              >
                <Link
                  href={itemPath(item.asset)}
                  aria-label={`${verb} ${itemName(item, t("common.holo"))}`}
                  className={`button ${canFill ? "border-accent text-accent" : ""}`}
                >
                  {verb}
                </Link>
              </OfferRow>
            );
          })}
        </ul>
      )}
      <CursorPager next={next} />
      {placeOrder}
    </>
  );
}
