import type { ShelfControls } from "@/components/cards/shelf-controls";
import { ClearFilters, ItemFilters } from "@/components/market/item-filters";
import { pageContext } from "@/components/shell/page-context";
import { EmptyState } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { lenientQuery, paginate, type SearchParams } from "@/components/ui/search-params";
import { textOf } from "@/components/ui/styled-text";
import { findCard, findOpenable } from "@/lib/content/catalog/catalog";
import { searchItems } from "@/lib/content/catalog/search-items";
import { itemQuery } from "@/lib/contracts/protocol/market";
import type { Asset } from "@/lib/platform/base/asset";
import { matcher } from "@/lib/platform/base/search";

const ITEMS_PER_PAGE = 60;

/**
 * Searches and pages a list of items by the URL's query, so that the browser gets one page of it.
 * The list is only ever narrowed: the caller leaves out what the viewer must not know of.
 */
export async function searchShelf(
  assets: readonly Asset[],
  searchParams: SearchParams,
  perPage = ITEMS_PER_PAGE,
): Promise<{ shown: Asset[]; controls: ShelfControls }> {
  const [{ t, catalog, view }, given] = await Promise.all([pageContext(), searchParams]);
  const query = lenientQuery(itemQuery, given);
  const found = new Set(searchItems(catalog, query));
  // A retired card or a module's item is not in the catalog, and can only be found by its name.
  const isByNameOnly = !query.collection && !query.rarity && !query.type;
  const matches = matcher(query.q ?? "");
  const matching = assets.filter((asset) =>
    (findCard(catalog, asset) ?? findOpenable(catalog, asset))
      ? found.has(asset)
      : isByNameOnly && matches(textOf(view(asset).name)),
  );
  const { page, pages, shown } = paginate(matching, perPage, given.page);
  const footer =
    shown.length === 0 ? (
      <EmptyState title={t("common.noMatch")}>
        <ClearFilters query={query} />
      </EmptyState>
    ) : (
      pages > 1 && <Pager page={page} pages={pages} />
    );
  const filters = <ItemFilters catalog={catalog} query={query} hasMatches={shown.length > 0} />;
  return { shown, controls: { filters, footer } };
}
