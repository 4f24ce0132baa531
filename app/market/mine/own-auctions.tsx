import { z } from "zod";
import { AuctionRows } from "@/components/auctions/auction-rows";
import { auctionViewer } from "@/components/auctions/describe-auctions";
import { LockedInBids } from "@/components/auctions/locked-in-bids";
import { pageContext } from "@/components/shell/page-context";
import { Messages } from "@/components/ui/messages";
import { Section } from "@/components/ui/page";
import { CursorPager } from "@/components/ui/pager";
import { lenientQuery, type SearchParams } from "@/components/ui/search-params";
import { isAuctionCursor } from "@/lib/features/market/auctions/auction-pages";
import { auctionsOf, bidsOf } from "@/lib/features/market/auctions/own-auctions";

const limit = 10;

const cursor = z
  .string()
  .refine((after) => isAuctionCursor(after, "openFirst"))
  .optional();
const querySchema = z.object({ bids: cursor, auctions: cursor });

/** The auctions that a player has bid on, and those that they started. Open ones come first. */
export async function OwnAuctions(props: { player: string; searchParams: SearchParams }) {
  const { player } = props;
  const query = lenientQuery(querySchema, await props.searchParams);
  const { db, now, t, catalog } = await pageContext();
  const [bids, auctions] = await Promise.all([
    bidsOf(db, catalog, now, player, { after: query.bids, limit }),
    auctionsOf(db, catalog, now, player, { after: query.auctions, limit }),
  ]);
  const all = [...bids.rows, ...auctions.rows];
  if (all.length === 0) return null;
  const describe = await auctionViewer(all);
  return (
    <Messages only={["auctions"]}>
      {bids.rows.length > 0 && (
        <Section title={t("auctionPages.myBids")}>
          <LockedInBids player={player} />
          <AuctionRows
            auctions={bids.rows.map((row) => ({ ...describe(row), ownMax: row.ownMax }))}
          />
          <CursorPager name="bids" next={bids.next} />
        </Section>
      )}
      {auctions.rows.length > 0 && (
        <Section title={t("auctionPages.myAuctions")} lead={t("auctionPages.myAuctionsHint")}>
          <AuctionRows auctions={auctions.rows.map(describe)} />
          <CursorPager name="auctions" next={auctions.next} />
        </Section>
      )}
    </Messages>
  );
}
