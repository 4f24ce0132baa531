import { z } from "zod";
import { ItemFilters } from "@/components/market/item-filters";
import { pageContext } from "@/components/shell/page-context";
import { ListingRows } from "@/components/staff/listing-rows";
import { StaffAuctions } from "@/components/staff/staff-auctions";
import { Section } from "@/components/ui/page";
import { CursorPager } from "@/components/ui/pager";
import { lenientQuery, type SearchParams } from "@/components/ui/search-params";
import { itemQuery } from "@/lib/contracts/protocol/market";
import { staffOrNotFound } from "@/lib/core/auth/adapter/viewer";
import { browseListings, isListingCursor } from "@/lib/features/market/listing-queries";

const querySchema = itemQuery.extend({
  after: z.string().refine(isListingCursor).optional(),
});

export default async function StaffListingsPage({ searchParams }: { searchParams: SearchParams }) {
  await staffOrNotFound("staff");
  const { db, now, t, catalog } = await pageContext();
  const query = lenientQuery(querySchema, await searchParams);
  const { rows, next } = await browseListings(db, catalog, now, { ...query, includeStopped: true });
  return (
    <>
      <ItemFilters catalog={catalog} query={query} forStaff />
      {!query.after && <StaffAuctions filter={query} searchParams={searchParams} />}
      <Section title={t("market.tabs.listings")}>
        <ListingRows rows={rows} />
        <CursorPager next={next} />
      </Section>
    </>
  );
}
