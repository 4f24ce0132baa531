import assert from "node:assert/strict";
import { buyingOn } from "./buying";
import { apiCall, exchange, send } from "./client";
import type { Stage } from "./stage";
import { steadily } from "./steady";

export const DEALS_A_SECOND = 20;

/**
 * Makes purchases among the signed-in players at a steady rate. Returns a function that starts
 * them, which in turn returns one that stops them and gives their response times.
 */
export function dealsOn(stage: Stage) {
  const { url, key, stock, visitors } = stage;
  const nextPurchase = buyingOn(stage, visitors.toReversed());

  async function buy() {
    const { call, buyer, terms } = nextPurchase();
    const { answer, ms } = await send(url, call);
    const { asset } = JSON.parse(answer.toString()) as { asset: string };
    return { ms, buyer, asset, terms };
  }

  /** The buyer puts the card on sale again, so that the market keeps its size. */
  async function relist({ buyer, asset, terms }: Awaited<ReturnType<typeof buy>>) {
    const call = apiCall(`/api/v1/players/${buyer}/listings`, key, { asset, amount: 1, ...terms });
    const { answer } = await exchange(url, call);
    const { id, code } = JSON.parse(answer.toString()) as { id?: number; code?: string };
    if (id) stock.unshift({ listing: id, seller: buyer, ...terms });
    else assert.equal(code, "too_many_listings");
  }

  return () => {
    const stop = steadily(DEALS_A_SECOND, buy);
    return async () => {
      const deals = await stop();
      await Promise.all(deals.map(relist));
      return deals.map(({ ms }) => ms);
    };
  };
}
