import { isNotNull } from "drizzle-orm";
import { liveCatalog } from "@/lib/content/config/versions";
import { operations } from "@/lib/core/ledger/tables";
import { sum } from "@/lib/platform/base/lists";
import { addMs, DAY_MS } from "@/lib/platform/base/time";
import { keptCount } from "@/lib/platform/db/kept-count";
import { findSuspicions } from "./suspicions";

const MOST_DEALS_COUNTED = 1000;

/**
 * How many flagged cases have moved in the last 24 hours. A flag cannot be dismissed, so a count of
 * them all would ask for attention for a month. Finding them takes a while on a busy site, which
 * therefore keeps the number for five minutes at most.
 */
export const recentFlagCount = keptCount({
  name: "flags",
  async count({ db, now }) {
    const yesterday = addMs(now(), -DAY_MS);
    const suspicions = await findSuspicions(db, await liveCatalog(db), now(), yesterday);
    const someDeals = db
      .select({ id: operations.id })
      .from(operations)
      .where(isNotNull(operations.counterparty))
      .limit(MOST_DEALS_COUNTED);
    return {
      flags: sum(Object.values(suspicions).map(({ length }) => length)),
      deals: await db.$count(someDeals.as("deals")),
    };
  },
  sizeOf: ({ deals }) => deals,
  alwaysRecounted: 200,
  keptMsPerRow: 240,
});
