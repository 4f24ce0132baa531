import {
  itemName,
  itemPath,
  OfferRow,
  PlayerLink,
  QueryLink,
  withoutTitle,
} from "@/module-kit/market";
import { pageContext, vaultFor } from "@/module-kit/pages";
import type { Order } from "@/module-kit/site";
import { Link } from "@/module-kit/ui";

/** Buy orders. Those that the player can fill open the page's `FillDialog`. */
export async function OrderRows({ rows, player }: { rows: Order[]; player: string | undefined }) {
  const [{ t, view, loadViews }, vault] = await Promise.all([pageContext(), vaultFor(player)]);
  await loadViews(rows.map(({ asset }) => asset));
  function actionFor({ asset, buyer }: Order) {
    const name = itemName(view(asset), "");
    if (buyer.uuid === player)
      return (
        <Link href="/market/mine" className="button text-muted">
          {t("market.yours")}
        </Link>
      );
    return vault.has(asset) ? (
      <QueryLink
        replace
        set={{ fill: asset }}
        aria-label={`${t("market.sell")} ${name}`}
        className="button border-accent text-accent"
      >
        {t("market.sell")}
      </QueryLink>
    ) : (
      <Link href={itemPath(asset)} aria-label={`${t("market.view")} ${name}`} className="button">
        {t("market.view")}
      </Link>
    );
  }
  return (
    <ul className="rows">
      {rows.map((order) => (
        <OfferRow
          key={order.id}
          perUnit
          offer={{ ...order, amount: order.amount - order.filled }}
          note={<PlayerLink player={withoutTitle(order.buyer)} />}
        >
          {actionFor(order)}
        </OfferRow>
      ))}
    </ul>
  );
}
