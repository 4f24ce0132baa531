import { CurrencySwitch } from "@/components/market/currency-switch";
import { PriceTable } from "@/components/market/price-table";
import { pageContext } from "@/components/shell/page-context";
import { EmptyState } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { lenientQuery, paginate, type SearchParams } from "@/components/ui/search-params";
import { textOf } from "@/components/ui/styled-text";
import { currenciesOf } from "@/lib/content/catalog/catalog";
import { priceTableQuery } from "@/lib/contracts/protocol/price-table";
import { orderOf, PRICES_PER_PAGE, priceTable } from "@/lib/features/market/price-table";
import { currentSite } from "@/lib/platform/site/site";
import { selectItems } from "../item-selection";

export default async function PricesPage({ searchParams }: { searchParams: SearchParams }) {
  const { items, view, isMasked, filters, clear } = await selectItems(searchParams);
  const { t, catalog } = await pageContext();
  const query = lenientQuery(priceTableQuery, await searchParams);
  const currency = currenciesOf(catalog).find((one) => one === query.currency) ?? "dust";
  const rows = await priceTable(currentSite(), items, { ...query, currency }, (asset) =>
    isMasked(asset) ? null : textOf(view(asset).name),
  );
  const { page, pages, shown } = paginate(rows, PRICES_PER_PAGE, query.page);
  return (
    <>
      {filters}
      <div className="flex items-center justify-between gap-3">
        <p className="text-sm text-muted">{t("priceTable.count", { count: rows.length })}</p>
        <CurrencySwitch catalog={catalog} current={currency} />
      </div>
      {shown.length === 0 ? (
        <EmptyState title={t("common.noMatch")}>{clear}</EmptyState>
      ) : (
        <PriceTable
          rows={shown.map(({ asset, ...figures }) => ({ item: view(asset), ...figures }))}
          currency={currency}
          sort={query.sort}
          order={orderOf(query)}
        />
      )}
      {pages > 1 && <Pager page={page} pages={pages} />}
      <p className="text-xs text-muted">{t("priceTable.legend")}</p>
    </>
  );
}
