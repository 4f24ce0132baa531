import type { TradeView } from "@/lib/features/trades/queries";

/** Where a trade stands, for one of its two players. */
export function statusOf({ state, requestedByMe, mine, theirs, reversal }: TradeView) {
  if (reversal) return "reversed";
  if (state === "requested") return requestedByMe ? "outgoing" : "incoming";
  if (state !== "open") return state;
  if (mine.confirmed) return theirs.confirmed ? "countdown" : "waiting";
  if (mine.changes.length + theirs.changes.length > 0)
    return theirs.confirmed ? "changedAndConfirmed" : "changed";
  return theirs.confirmed ? "awaitingYou" : "open";
}

export type TradeStatus = ReturnType<typeof statusOf>;

export const isOver = (status: TradeStatus): boolean =>
  ["completed", "reversed", "refused", "cancelled", "expired"].includes(status);

export const needsViewer = (status: TradeStatus): boolean =>
  ["incoming", "awaitingYou", "changed", "changedAndConfirmed"].includes(status);
