import { withoutTitle } from "@/components/players/player-link";
import { holdingsFor, pageContext } from "@/components/shell/page-context";
import { currentViewer } from "@/lib/core/auth/adapter/viewer";
import { newsOf } from "@/lib/features/market/auctions/auction-news";
import { bidOnAmong } from "@/lib/features/market/auctions/bidder-queries";
import type { Auction } from "@/lib/features/market/auctions/read-auctions";
import { loadPriceGuide } from "@/lib/features/market/price-guide";
import { splitCard } from "@/lib/platform/base/asset";
import type { AuctionView } from "./auction-view";

/** Returns a function that describes any of these auctions for the viewer's browser. */
export async function auctionViewer(rows: readonly Auction[]) {
  const [{ db, now, catalog, view, loadViews }, viewer] = await Promise.all([
    pageContext(),
    currentViewer(),
  ]);
  const player = viewer?.player?.uuid;
  const [ids, items] = [rows.map(({ id }) => id), rows.map(({ asset }) => asset)];
  const holdings = await holdingsFor(player);
  const [guideOf, bidOn] = await Promise.all([
    loadPriceGuide(db, catalog, now, items, holdings),
    player ? bidOnAmong(db, player, ids) : undefined,
    loadViews(items),
  ]);
  return (auction: Auction): AuctionView => {
    const { id, asset, amount, currency, seller, leader } = auction;
    const takesPart = bidOn?.includes(id) === true || [seller.uuid, leader?.uuid].includes(player);
    return {
      ...newsOf(auction, now),
      item: view(asset),
      amount,
      currency,
      seller: withoutTitle(seller),
      guide: guideOf(asset, currency),
      viewer: player,
      takesPart: player !== undefined && takesPart,
      isMissing: Boolean(player && splitCard(asset)) && !holdings.has(asset),
    };
  };
}
