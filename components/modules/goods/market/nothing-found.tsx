import { nearestMaterials } from "@/lib/modules/goods/market/find-materials";
import { withQuery } from "@/module-kit/market";
import { pageContext } from "@/module-kit/pages";
import { DidYouMean, Link } from "@/module-kit/ui";
import { EmptyShelf } from "../empty-shelf";
import { HowToDeposit } from "../how-to-deposit";
import { ClearFilters, filtersIn } from "./clear-filters";

interface Props {
  query: { q?: string | undefined; category?: string | undefined };
  what: "listings" | "auctions" | "orders" | "prices";
}

/** Whoever finds nothing can order it, and whoever finds the market empty learns how to fill it. */
export async function NothingFound({ query, what }: Props) {
  const { t, locale } = await pageContext();
  const { q, category } = query;
  const orderIt = (
    <Link
      href={`/market/goods/orders/new${withQuery("", { q, category })}`}
      className="button button-primary"
    >
      {t("market.orderTitle")}
    </Link>
  );
  if (filtersIn(query).length > 0)
    return (
      <EmptyShelf title={t("common.noMatch")} lead={t("goods.pages.noMatchHint")}>
        <DidYouMean names={nearestMaterials(q ?? "", locale)} />
        <div className="flex flex-wrap justify-center gap-2">
          {orderIt}
          <ClearFilters query={query} />
        </div>
      </EmptyShelf>
    );
  return (
    <EmptyShelf title={t(`goods.pages.none.${what}`)} lead={t(`goods.pages.noneHint.${what}`)}>
      {what === "orders" ? orderIt : <HowToDeposit className="mt-2 max-w-md" />}
    </EmptyShelf>
  );
}
