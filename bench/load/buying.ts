import assert from "node:assert/strict";
import { apiCall } from "./client";
import { cycleThrough, type Stage } from "./stage";

/** Returns a function that takes the next listing from the stock, and builds a call to buy it. */
export function buyingOn({ key, stock }: Stage, buyers: Stage["visitors"]) {
  const nextBuyer = cycleThrough(buyers);
  return () => {
    const { seller, listing, ...terms } = stock.pop() ?? assert.fail("Nothing is left to buy.");
    let buyer = nextBuyer().uuid;
    if (buyer === seller) buyer = nextBuyer().uuid;
    const call = apiCall(`/api/v1/players/${buyer}/purchases`, key, { listing, ...terms });
    return { call, buyer, terms };
  };
}
