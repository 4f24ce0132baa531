import { Amount } from "@/components/cards/amount";
import { PlayerLink, withoutTitle } from "@/components/players/player-link";
import { pageContext } from "@/components/shell/page-context";
import { Section } from "@/components/ui/page";
import { currenciesOf } from "@/lib/content/catalog/catalog";
import { orderBook } from "@/lib/features/market/order-queries";
import type { Asset } from "@/lib/platform/base/asset";

/**
 * Orders for a secret card are hidden from viewers who have not found it. Unlike a listing, an order
 * puts no copy on show, and it would reveal who has found the card.
 */
export async function ItemOrders({ asset, isKnown }: { asset: Asset; isKnown: boolean }) {
  const { db, now, t, format, catalog } = await pageContext();
  const currencies = isKnown ? currenciesOf(catalog) : [];
  const books = currencies.map((currency) => orderBook(db, now, { asset, currency }));
  const orders = (await Promise.all(books)).flat();
  return (
    <Section title={t("market.tabs.orders")}>
      {orders.length === 0 ? (
        <p className="text-muted">{t(isKnown ? "market.noOrders" : "sources.secretOrders")}</p>
      ) : (
        <ol className="item-rows">
          {orders.map(({ id, buyer, expiresAt, amount, filled, currency, price }) => (
            <li key={id}>
              <span>
                <PlayerLink player={withoutTitle(buyer)} />
              </span>
              <time dateTime={expiresAt.toISOString()}>
                {t("market.ends", { when: format.relativeTime(expiresAt, now) })}
              </time>
              <span>
                {amount - filled > 1 && <small>{format.number(amount - filled)} × </small>}
                <Amount currency={currency} value={price} />
              </span>
            </li>
          ))}
        </ol>
      )}
    </Section>
  );
}
