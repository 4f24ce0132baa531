import { useState } from "react";
import { useFollow, useNews } from "@/components/shell/live-updates";
import type { AuctionNews } from "@/lib/features/market/auctions/auction-news";

/** Only a bid or the end changes an auction, so this tells which of two states is the later. */
const progressOf = ({ state, bids }: AuctionNews) => (state === "open" ? bids : Infinity);

/**
 * Follows these auctions on the live stream. Returns a function that gives an auction as it was
 * rendered, or as the stream last told of it if that is later.
 */
export function useLiveAuctions(shown: readonly AuctionNews[]) {
  const [heard, setHeard] = useState<Record<number, AuctionNews>>({});
  const open = shown.filter(({ state }) => state === "open");
  const ids = open.map(({ id }) => id);
  useFollow(open.some(({ history }) => history) ? "bids" : "auction", ids);
  useNews("auction", (data) => {
    const news = data as AuctionNews;
    if (ids.includes(news.id)) setHeard((all) => ({ ...all, [news.id]: news }));
  });
  return <Shown extends AuctionNews>(rendered: Shown): Shown => {
    const news = heard[rendered.id];
    if (!news || progressOf(news) < progressOf(rendered)) return rendered;
    return { ...rendered, ...news, nowMs: Math.max(rendered.nowMs, news.nowMs) };
  };
}
