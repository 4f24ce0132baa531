import { z } from "zod";
import { ItemFilters } from "@/components/market/item-filters";
import { loadItemDetails } from "@/components/modules/item-details";
import { pageContext } from "@/components/shell/page-context";
import { ListingRows } from "@/components/staff/listing-rows";
import { StaffAuctions } from "@/components/staff/staff-auctions";
import { Section } from "@/components/ui/page";
import { CursorPager } from "@/components/ui/pager";
import { lenientQuery, type SearchParams } from "@/components/ui/search-params";
import { staffOrNotFound } from "@/lib/core/auth/adapter/viewer";
import { isModuleOn } from "@/lib/core/module-api/switches";
import { acrossMarkets, anyItemQuery } from "@/lib/features/market/any-item-query";
import { browseListings, isListingCursor } from "@/lib/features/market/listing-queries";
import { moduleMarkets } from "@/lib/platform/base/markets";

const querySchema = anyItemQuery.extend({
  after: z.string().refine(isListingCursor).optional(),
});

export default async function StaffListingsPage({ searchParams }: { searchParams: SearchParams }) {
  await staffOrNotFound("staff");
  const { db, now, t, catalog } = await pageContext();
  const query = lenientQuery(querySchema, await searchParams);
  const filter = acrossMarkets(catalog, query);
  const modules = moduleMarkets().filter((id) => isModuleOn(db, id));
  const { rows, next } = await browseListings(db, catalog, now, {
    ...filter,
    after: query.after,
    includeStopped: true,
  });
  return (
    <>
      <ItemFilters
        catalog={catalog}
        query={query}
        modules={modules}
        hasMatches={rows.length > 0}
        forStaff
      />
      {!query.after && (
        <StaffAuctions filter={filter} loadDetails={loadItemDetails} searchParams={searchParams} />
      )}
      <Section title={t("market.tabs.listings")}>
        <ListingRows rows={rows} loadDetails={loadItemDetails} />
        <CursorPager next={next} />
      </Section>
    </>
  );
}
