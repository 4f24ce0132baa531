import { cookies } from "next/headers";
import { z } from "zod";
import { LayoutSwitch } from "@/components/market/layout-switch";
import { Listings } from "@/components/market/listings";
import { loadItemDetails } from "@/components/modules/item-details";
import { pageContext } from "@/components/shell/page-context";
import { EmptyState } from "@/components/ui/page";
import { CursorPager } from "@/components/ui/pager";
import { lenientQuery, type SearchParams } from "@/components/ui/search-params";
import { LISTING_SORTS } from "@/lib/contracts/protocol/market";
import { MARKET_LAYOUT_COOKIE } from "@/lib/features/market/layouts";
import { browseListings, isListingCursor } from "@/lib/features/market/listing-queries";
import { offerQuery, selectOffers } from "./offer-selection";

const querySchema = offerQuery.extend({
  sort: z.enum(LISTING_SORTS).optional(),
  after: z.string().refine(isListingCursor).optional(),
});

export default async function MarketPage({ searchParams }: { searchParams: SearchParams }) {
  const query = lenientQuery(querySchema, await searchParams);
  const { db, now, t, catalog } = await pageContext();
  const isList = (await cookies()).get(MARKET_LAYOUT_COOKIE)?.value === "list";
  const { isCrossed, filter, formFor } = await selectOffers(query, {
    sorts: LISTING_SORTS.map((sort) => [sort === "newest" ? "" : sort, t(`filters.sorts.${sort}`)]),
    aside: <LayoutSwitch renderedAsList={isList} />,
  });
  const { rows, next } = await browseListings(db, catalog, now, filter);
  return (
    <>
      {formFor(rows)}
      <Listings
        rows={rows}
        loadDetails={loadItemDetails}
        asList={isList}
        hasSwitch
        announceNew={Object.keys(query).length === 0}
        empty={!isCrossed && <EmptyState title={t("market.none")} lead={t("market.noneHint")} />}
      />
      <CursorPager next={next} />
    </>
  );
}
