import { NothingFound } from "@/components/modules/goods/market/nothing-found";
import { readQuery } from "@/components/modules/goods/market/read-query";
import { Shelves } from "@/components/modules/goods/market/shelves";
import { goodsQuery, searchPrices } from "@/lib/modules/goods/market/search";
import { goodsSettings, saleCurrency } from "@/lib/modules/goods/settings";
import { CurrencySwitch, Pager, PriceTable } from "@/module-kit/market";
import {
  currentSite,
  lenientQuery,
  moduleOrNotFound,
  pageContext,
  paginate,
  visitorOrSignIn,
  type SearchParams,
} from "@/module-kit/pages";
import { currenciesOf, orderOf, PRICES_PER_PAGE, priceTableQuery } from "@/module-kit/site";

export default async function GoodsPricesPage({ searchParams }: { searchParams: SearchParams }) {
  moduleOrNotFound("goods");
  await visitorOrSignIn();
  const given = await searchParams;
  const query = readQuery(goodsQuery, given);
  const table = lenientQuery(priceTableQuery.pick({ sort: true, order: true }), given);
  const { db, t, locale, catalog, view, loadViews } = await pageContext();
  const currency =
    currenciesOf(catalog).find((one) => one === given.currency) ??
    saleCurrency(await goodsSettings(db), catalog);
  const rows = await searchPrices(currentSite(), { ...query, ...table, currency }, locale);
  const { page, pages, shown } = paginate(rows, PRICES_PER_PAGE, given.page);
  await loadViews(shown.map(({ asset }) => asset));
  return (
    <Shelves query={query}>
      <div className="flex items-center justify-between gap-3">
        <p className="text-sm text-muted">{t("goods.pages.sold", { count: rows.length })}</p>
        <CurrencySwitch catalog={catalog} current={currency} />
      </div>
      {shown.length === 0 ? (
        <NothingFound query={query} what="prices" />
      ) : (
        <PriceTable
          rows={shown.map(({ asset, ...figures }) => ({ item: view(asset), ...figures }))}
          currency={currency}
          hasCopies={false}
          sort={table.sort}
          order={orderOf(table)}
        />
      )}
      {pages > 1 && <Pager page={page} pages={pages} />}
      {shown.length > 0 && <p className="text-xs text-muted">{t("goods.pages.legend")}</p>}
    </Shelves>
  );
}
