// The arithmetic of bidding. The browser uses it too, so it imports nothing.

/** What anyone may know of where an auction stands. */
export interface Standing {
  /** With no bid, the starting price. */
  price: number;
  bids: number;
  raisePercent: number;
}

/** One step above a price: `percent` of it, rounded up, and never less than one dust or cent. */
export const stepAbove = (price: number, percent: number): number =>
  price + Math.max(1, Math.ceil((price * Math.round(percent * 100)) / 10_000));

/** The lowest maximum that anyone but the leader may bid. */
export const minimumBid = ({ price, bids, raisePercent }: Standing): number =>
  bids === 0 ? price : stepAbove(price, raisePercent);

/** The lowest maximum that the leader may change theirs to. */
export const minimumRaise = (ownMax: number): number => ownMax + 1;

/**
 * Who leads once a rival bids `max`, and at what price. The price is one step above the lower of
 * the two maxima, but never above the higher. If they are equal, the earlier one keeps the lead.
 */
export function contest(standing: Standing & { leaderMax: number }, max: number) {
  const { price, bids, raisePercent, leaderMax } = standing;
  if (bids === 0) return { tookLead: true, price };
  const [lower, higher] = [Math.min(max, leaderMax), Math.max(max, leaderMax)];
  return { tookLead: max > leaderMax, price: Math.min(higher, stepAbove(lower, raisePercent)) };
}

/** After a bid at `now`, rivals always have at least `extendSeconds` to answer it. */
export const endAfterBid = (endsAt: Date, now: Date, extendSeconds: number): Date =>
  new Date(Math.max(endsAt.getTime(), now.getTime() + extendSeconds * 1000));
