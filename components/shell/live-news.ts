// The news of the live stream, on its way to the components of the open page.

export const news = new EventTarget();

export function announce(name: string, data?: unknown): void {
  news.dispatchEvent(new MessageEvent(name, { data }));
}

/** Asks for a refresh of the page. Requests that come close together share one. */
export const refreshSoon = (): void => announce("stale");

export const MARKET_EVENTS = ["listing-closed", "listing-opened", "module-listing-opened"] as const;
export type MarketEvent = (typeof MARKET_EVENTS)[number];

const LISTINGS_REMEMBERED = 2000;

/**
 * The listings heard of since the viewer entered the market. They are kept because the next market
 * page may be older than this news, if it was cached or prefetched.
 */
export const heardListings: Record<MarketEvent, Set<number>> = {
  "listing-closed": new Set(),
  "listing-opened": new Set(),
  "module-listing-opened": new Set(),
};

/** Announces each event once, although a new stream repeats the end of the previous one. */
export function hearListing(name: MarketEvent, id: number): void {
  const ids = heardListings[name];
  if (ids.has(id)) return;
  const [oldest = id] = ids.add(id);
  if (ids.size > LISTINGS_REMEMBERED) ids.delete(oldest);
  announce(name, id);
}

/** How many copies are left, for each listing of which a part was bought. */
export const remainders = { heard: new Map<number, number>() };

/** A stack only shrinks, so the smallest number is the latest, whatever order the news comes in. */
export function hearRemainder(id: number, left: number): void {
  if (left >= (remainders.heard.get(id) ?? Infinity)) return;
  // React notices only a new map.
  remainders.heard = new Map([...remainders.heard].slice(-LISTINGS_REMEMBERED)).set(id, left);
  announce("listing-reduced");
}

export function forgetListings(): void {
  for (const name of MARKET_EVENTS) heardListings[name].clear();
}
