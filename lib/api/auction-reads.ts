import { auctionsQuery, ownAuctionsQuery } from "@/lib/contracts/protocol/auctions";
import { byIdRequest } from "@/lib/contracts/protocol/fields";
import { holdingsOf } from "@/lib/core/binder/queries";
import { browseAuctions } from "@/lib/features/market/auctions/browse-auctions";
import { findAuction } from "@/lib/features/market/auctions/find-auction";
import { auctionsOf, bidsOf } from "@/lib/features/market/auctions/own-auctions";
import { noSuchOffer } from "@/lib/features/market/offers";
import { parseInput } from "@/lib/platform/base/parse-input";
import type { ApiCall } from "./answer-call";
import { scopeAsked } from "./market-reads";

export async function readOpenAuctions({ site, catalog, input }: ApiCall) {
  const { missing, min, max, ...filter } = parseInput(auctionsQuery, input);
  const missingFrom = missing ? await holdingsOf(site.db, missing) : undefined;
  const bounds = { dust: { min, max }, money: { min, max } };
  return browseAuctions(site.db, catalog, site.now(), {
    ...filter,
    ...scopeAsked({ site, catalog }, filter),
    missingFrom,
    bounds,
  });
}

export const readAuction = async ({ site, input }: ApiCall) =>
  (await findAuction(site.db, site.now(), parseInput(byIdRequest, input).id)) ?? noSuchOffer();

export const readOwnAuctions = ({ site, catalog, player, input }: ApiCall) =>
  auctionsOf(site.db, catalog, site.now(), player, parseInput(ownAuctionsQuery, input));

/** The answer's schema has no `ownMax`, because whoever holds a server key may be a bidder too. */
export const readOwnBids = ({ site, catalog, player, input }: ApiCall) =>
  bidsOf(site.db, catalog, site.now(), player, parseInput(ownAuctionsQuery, input));
