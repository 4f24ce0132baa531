import { z } from "zod";
import { facesOf } from "@/components/modules/goods/market/faces";
import { NothingFound } from "@/components/modules/goods/market/nothing-found";
import { readQuery } from "@/components/modules/goods/market/read-query";
import { offerQuery, selectOffers } from "@/components/modules/goods/market/select-offers";
import { Shelves } from "@/components/modules/goods/market/shelves";
import { searchAuctions } from "@/lib/modules/goods/market/search";
import { AuctionGrid, auctionPath, auctionViewer, CursorPager } from "@/module-kit/market";
import {
  Messages,
  moduleOrNotFound,
  pageContext,
  visitorOrSignIn,
  type SearchParams,
} from "@/module-kit/pages";
import { AUCTION_SORTS, isAuctionCursor } from "@/module-kit/site";

const querySchema = offerQuery.extend({
  sort: z.enum(AUCTION_SORTS).optional(),
  after: z.string().optional(),
});

export default async function GoodsAuctionsPage({ searchParams }: { searchParams: SearchParams }) {
  moduleOrNotFound("goods");
  await visitorOrSignIn();
  const query = readQuery(querySchema, await searchParams);
  const { db, now, t, catalog } = await pageContext();
  const { filter, fields, notices } = await selectOffers(
    query,
    AUCTION_SORTS.map((sort) => [sort === "ending" ? "" : sort, t(`auctionPages.sorts.${sort}`)]),
  );
  const isCursor = isAuctionCursor(query.after ?? "", query.sort ?? "ending");
  const after = isCursor ? query.after : undefined;
  const { rows, next } = await searchAuctions(db, catalog, now, { ...filter, after });
  const [describe, faceOf] = await Promise.all([
    auctionViewer(rows),
    facesOf(rows, ({ id }) => auctionPath(id)),
  ]);
  return (
    <Shelves query={query} fields={fields}>
      {notices}
      {rows.length === 0 ? (
        <NothingFound query={query} what="auctions" />
      ) : (
        <Messages only={["auctions"]}>
          <AuctionGrid
            auctions={rows.map(describe)}
            faces={Object.fromEntries(rows.map((row) => [row.id, faceOf(row)]))}
          />
        </Messages>
      )}
      <CursorPager next={next} />
    </Shelves>
  );
}
