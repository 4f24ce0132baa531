import { z } from "zod";
import { loadDetails } from "@/components/modules/goods/item-details";
import { facesOf } from "@/components/modules/goods/market/faces";
import { NothingFound } from "@/components/modules/goods/market/nothing-found";
import { readQuery } from "@/components/modules/goods/market/read-query";
import { offerQuery, selectOffers } from "@/components/modules/goods/market/select-offers";
import { Shelves } from "@/components/modules/goods/market/shelves";
import { searchListings } from "@/lib/modules/goods/market/search";
import { CursorPager, Listings } from "@/module-kit/market";
import {
  moduleOrNotFound,
  pageContext,
  visitorOrSignIn,
  type SearchParams,
} from "@/module-kit/pages";
import { isListingCursor, LISTING_SORTS } from "@/module-kit/site";

const querySchema = offerQuery.extend({
  sort: z.enum(LISTING_SORTS).optional(),
  after: z.string().refine(isListingCursor).optional(),
});

export default async function GoodsPage({ searchParams }: { searchParams: SearchParams }) {
  moduleOrNotFound("goods");
  await visitorOrSignIn();
  const query = readQuery(querySchema, await searchParams);
  const { db, now, t, catalog } = await pageContext();
  const { filter, fields, notices } = await selectOffers(
    query,
    LISTING_SORTS.map((sort) => [sort === "newest" ? "" : sort, t(`filters.sorts.${sort}`)]),
  );
  const { rows, next } = await searchListings(db, catalog, now, filter);
  return (
    <Shelves query={query} fields={fields}>
      {notices}
      <Listings
        rows={rows}
        faceOf={await facesOf(rows)}
        loadDetails={loadDetails}
        ofModule
        announceNew={Object.keys(query).length === 0}
        empty={<NothingFound query={query} what="listings" />}
      />
      <CursorPager next={next} />
    </Shelves>
  );
}
