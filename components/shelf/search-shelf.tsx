import type { ShelfControls } from "@/components/cards/shelf-controls";
import { ClearFilters, ItemFilters } from "@/components/market/item-filters";
import { pageContext } from "@/components/shell/page-context";
import { EmptyState } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { lenientQuery, paginate, type SearchParams } from "@/components/ui/search-params";
import { findCard, findOpenable } from "@/lib/content/catalog/catalog";
import { searchItems } from "@/lib/content/catalog/search-items";
import { anyItemQuery, splitQuery } from "@/lib/features/market/any-item-query";
import type { Asset } from "@/lib/platform/base/asset";
import { marketOf, moduleMarkets } from "@/lib/platform/base/markets";
import { foldedMatcher } from "@/lib/platform/base/search";

const ITEMS_PER_PAGE = 60;

/**
 * Searches and pages a list of items by the URL's query, so that the browser gets one page of it.
 * The list is only ever narrowed: the caller leaves out what the viewer must not know of. The views
 * of the page's items are loaded.
 */
export async function searchShelf(
  assets: readonly Asset[],
  searchParams: SearchParams,
  perPage = ITEMS_PER_PAGE,
): Promise<{ shown: Asset[]; controls: ShelfControls }> {
  const [{ t, catalog, loadViews, searchTextOf }, given] = await Promise.all([
    pageContext(),
    searchParams,
  ]);
  const query = lenientQuery(anyItemQuery, given);
  const { ofCatalog, modules } = splitQuery(query);
  const found = new Set(ofCatalog && searchItems(catalog, ofCatalog));
  const isByNameOnly = !query.collection && !query.rarity && !query.type;
  const matches = foldedMatcher(query.q ?? "");
  if (query.q) await loadViews(assets);
  const matching = assets.filter((asset) => {
    if (findCard(catalog, asset) ?? findOpenable(catalog, asset)) return found.has(asset);
    // A retired card or a module's item is not in the catalog, and has no collection or rarity.
    const isCovered = isByNameOnly || modules.some((one) => one === marketOf(asset));
    return isCovered && (!query.q || matches(searchTextOf(asset)));
  });
  const { page, pages, shown } = paginate(matching, perPage, given.page);
  await loadViews(shown);
  const held = new Set(assets.map(marketOf));
  const footer =
    shown.length === 0 ? (
      <EmptyState title={t("common.noMatch")}>
        <ClearFilters query={query} />
      </EmptyState>
    ) : (
      pages > 1 && <Pager page={page} pages={pages} />
    );
  const filters = (
    <ItemFilters
      catalog={catalog}
      query={query}
      modules={moduleMarkets().filter((one) => held.has(one))}
      hasMatches={shown.length > 0}
    />
  );
  return { shown, controls: { filters, footer } };
}
