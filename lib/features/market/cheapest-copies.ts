import { sql } from "drizzle-orm";
import { assetIdsOf } from "@/lib/core/ledger/tables";
import type { Asset } from "@/lib/platform/base/asset";
import type { Db } from "@/lib/platform/db/database";
import { queryRows, timeParam } from "@/lib/platform/db/raw";
import { FROZEN_PLAYERS } from "./frozen-players";
import { selectListings, storedListing } from "./offers";
import { partOf } from "./rules";

/**
 * For each item and currency, the least that `buyer` must pay to get a copy. That is one copy of a
 * divisible stack, or else the whole stack. Among equal prices, the oldest listing comes first.
 */
export async function cheapestCopies(db: Db, now: Date, buyer: string, items: readonly Asset[]) {
  const found = await queryRows(
    db,
    storedListing,
    sql`${selectListings} where id in (
      select distinct on (asset_id, currency) id from listings
      where state = 'open' and asset_id in ${assetIdsOf(items)} and expires_at > ${timeParam(now)}
        and player <> ${buyer} and player not in ${FROZEN_PLAYERS}
      order by asset_id, currency, case when divisible then price / amount else price end, id)
    order by id`,
  );
  return found.map((listing) => partOf(listing, listing.divisible ? 1 : listing.amount));
}
