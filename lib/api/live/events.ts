import type { AuctionNews } from "@/lib/features/market/auctions/auction-news";
import type { Signal } from "@/lib/platform/db/live";

// The text of the server-sent events. Most only say that something changed, and the page then
// fetches what its viewer may see.

export const CHANGED = "event: changed\ndata:\n\n";
export const SERVERS = "event: servers\ndata:\n\n";

/** Like `CHANGED`, but each browser first waits for a random part of `spreadMs`. */
export const changedForAll = (spreadMs: number) => `event: changed\ndata: ${spreadMs}\n\n`;

/**
 * Tells a browser that it has been sent all its news up to this time. The browser gives the time
 * back when it opens its next stream.
 */
export const heardUntil = (timeMs: number) => `event: heard\nid: ${timeMs}\ndata:\n\n`;

export const marketEvents = ({
  reducedListing,
  closedListing,
  newListing,
  newModuleListing,
}: Signal): string =>
  (reducedListing
    ? `event: listing-reduced\ndata: ${reducedListing.id} ${reducedListing.left}\n\n`
    : "") +
  (closedListing ? `event: listing-closed\ndata: ${closedListing}\n\n` : "") +
  (newListing ? `event: listing-opened\ndata: ${newListing}\n\n` : "") +
  (newModuleListing ? `event: module-listing-opened\ndata: ${newModuleListing}\n\n` : "");

/** Unlike the others, this event carries data. Anyone who may open a stream may read it. */
export const auctionEvent = (news: AuctionNews): string =>
  `event: auction\ndata: ${JSON.stringify(news)}\n\n`;
