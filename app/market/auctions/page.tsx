import { z } from "zod";
import { AuctionGrid } from "@/components/auctions/auction-grid";
import { auctionViewer } from "@/components/auctions/describe-auctions";
import { pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import { EmptyState } from "@/components/ui/page";
import { CursorPager } from "@/components/ui/pager";
import { lenientQuery, type SearchParams } from "@/components/ui/search-params";
import { AUCTION_SORTS } from "@/lib/contracts/protocol/auctions";
import { isAuctionCursor } from "@/lib/features/market/auctions/auction-pages";
import { browseAuctions } from "@/lib/features/market/auctions/browse-auctions";
import { offerQuery, selectOffers } from "../offer-selection";

const querySchema = offerQuery.extend({
  sort: z.enum(AUCTION_SORTS).optional(),
  after: z.string().optional(),
});

export default async function AuctionsPage({ searchParams }: { searchParams: SearchParams }) {
  const query = lenientQuery(querySchema, await searchParams);
  const { db, now, t, catalog } = await pageContext();
  const { isPlayer, isCrossed, filter, formFor } = await selectOffers(query, {
    sorts: AUCTION_SORTS.map((sort) => [
      sort === "ending" ? "" : sort,
      t(`auctionPages.sorts.${sort}`),
    ]),
  });
  const isCursor = isAuctionCursor(query.after ?? "", query.sort ?? "ending");
  const after = isCursor ? query.after : undefined;
  const { rows, next } = await browseAuctions(db, catalog, now, { ...filter, after });
  const describe = await auctionViewer(rows);
  const isFiltered = Object.entries(query).some(([name, value]) => value && name !== "sort");
  const why = isFiltered ? "noMatch" : "none";
  return (
    <>
      {formFor(rows)}
      {rows.length > 0 && <AuctionGrid auctions={rows.map(describe)} />}
      {rows.length === 0 && !isCrossed && (
        <EmptyState title={t(`auctionPages.${why}`)} lead={t(`auctionPages.${why}Hint`)}>
          {isPlayer && !isFiltered && (
            <Link href="/market/items?mine=1" className="button">
              {t("auctionForm.title")}
            </Link>
          )}
        </EmptyState>
      )}
      <CursorPager next={next} />
    </>
  );
}
