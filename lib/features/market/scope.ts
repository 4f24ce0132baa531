import type { SQL } from "drizzle-orm";
import { text } from "drizzle-orm/pg-core";
import type { Asset } from "@/lib/platform/base/asset";
import { marketOf, type Market } from "@/lib/platform/base/markets";

/** The market of an offer's asset. It is stored, so that an index can keep the markets apart. */
export const marketColumn = () => text().$type<Market>().notNull().default("cards");

/** Which offers a search of listings, auctions or orders covers. */
export interface Scope {
  /** By default, the market of `asset`, or all of one player's offers, or else the cards. */
  market?: Market | "all" | undefined;
  asset?: Asset | undefined;
  /** A module's own test of an offer, given the SQL for the id of the offer's asset. */
  assetTest?: ((assetId: SQL) => SQL) | undefined;
}

/** The one market to search, or undefined for all of them. */
export function marketIn({ market, asset }: Scope, player: string | undefined): Market | undefined {
  if (market) return market === "all" ? undefined : market;
  if (asset) return marketOf(asset);
  return player ? undefined : "cards";
}
