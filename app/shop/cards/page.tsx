import { z } from "zod";
import { fundsIn } from "@/components/cards/wallet";
import { ClearFilters, ItemFilters } from "@/components/market/item-filters";
import { belongingsOf, pageContext } from "@/components/shell/page-context";
import { Shelves } from "@/components/shop/shelves";
import { Checkbox } from "@/components/ui/fields";
import { EmptyState } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { lenientQuery, paginate, type SearchParams } from "@/components/ui/search-params";
import { searchItems } from "@/lib/content/catalog/search-items";
import { itemQuery } from "@/lib/contracts/protocol/market";
import { playerOrSignIn } from "@/lib/core/auth/adapter/viewer";
import { shopShelves } from "@/lib/features/shop/rules";

const CARDS_PER_PAGE = 48;

const querySchema = itemQuery.omit({ type: true }).extend({ missing: z.stringbool().optional() });

export default async function ShopCardsPage({ searchParams }: { searchParams: SearchParams }) {
  const { uuid } = await playerOrSignIn();
  const query = lenientQuery(querySchema, await searchParams);
  const [{ now, t, catalog, view }, { vault, holdings }] = await Promise.all([
    pageContext(),
    belongingsOf(uuid),
  ]);
  const cards = searchItems(catalog, { ...query, type: "card" }).filter(
    (asset) => !query.missing || !holdings.has(asset),
  );
  const { page, pages, shown } = paginate(
    shopShelves(catalog, holdings, now, cards),
    CARDS_PER_PAGE,
    (await searchParams).page,
  );
  const articles = shown.map(({ asset, prices }) => ({
    item: view(asset),
    prices,
    isMissing: !holdings.has(asset),
  }));
  return (
    <>
      <ItemFilters
        catalog={catalog}
        query={query}
        withType={false}
        isOffered={(asset) => shopShelves(catalog, holdings, now, [asset]).length > 0}
      >
        <Checkbox
          name="missing"
          label={t("filters.missing")}
          defaultChecked={query.missing}
          className="col-span-2"
        />
      </ItemFilters>
      {articles.length === 0 && (
        <EmptyState title={t("shop.empty")}>
          <ClearFilters query={query} />
        </EmptyState>
      )}
      <Shelves articles={articles} funds={fundsIn(catalog, vault)} />
      {pages > 1 && <Pager page={page} pages={pages} />}
    </>
  );
}
