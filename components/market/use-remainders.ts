import { useSyncExternalStore } from "react";
import { news, remainders } from "@/components/shell/live-news";
import { priceOfPart } from "@/lib/features/market/rules";
import type { ListingView } from "./listing-view";

const NONE_HEARD = new Map<number, number>();

function onReduced(listener: () => void): () => void {
  news.addEventListener("listing-reduced", listener);
  return () => news.removeEventListener("listing-reduced", listener);
}

/** Returns a function that takes out of a listing the parts bought since its page was rendered. */
export function useRemainders() {
  const heard = useSyncExternalStore(
    onReduced,
    () => remainders.heard,
    () => NONE_HEARD,
  );
  return (listing: ListingView): ListingView => {
    const amount = heard.get(listing.id) ?? Infinity;
    if (amount >= listing.amount) return listing;
    return { ...listing, amount, price: priceOfPart(listing, amount) };
  };
}
