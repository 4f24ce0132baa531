import { listingsQuery, ordersQuery, pricesQuery } from "@/lib/contracts/protocol/market";
import { holdingsOf } from "@/lib/core/binder/queries";
import { browseListings } from "@/lib/features/market/listing-queries";
import { browseOrders } from "@/lib/features/market/order-queries";
import { priceHistory } from "@/lib/features/market/prices";
import { parseInput } from "@/lib/platform/base/parse-input";
import type { ApiCall } from "./answer-call";

export async function readListings({ site, catalog, input }: ApiCall) {
  const { missing, min, max, ...filter } = parseInput(listingsQuery, input);
  const missingFrom = missing ? await holdingsOf(site.db, missing) : undefined;
  const bounds = { dust: { min, max }, money: { min, max } };
  return browseListings(site.db, catalog, site.now(), { ...filter, missingFrom, bounds });
}

export function readOrders({ site, catalog, input }: ApiCall) {
  const { asset, ...filter } = parseInput(ordersQuery, input);
  return browseOrders(site.db, catalog, site.now(), { ...filter, items: asset && [asset] });
}

export const readPrices = ({ site, catalog, input }: ApiCall) =>
  priceHistory(site.db, catalog, site.now(), parseInput(pricesQuery, input));
