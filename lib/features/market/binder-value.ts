import type { Catalog } from "@/lib/content/catalog/catalog";
import { catalogWorth } from "@/lib/content/catalog/worth";
import type { Holdings } from "@/lib/core/binder/rules";
import { mayKnowOf } from "@/lib/core/players/visibility";
import { sum } from "@/lib/platform/base/lists";
import type { Db } from "@/lib/platform/db/database";
import { loadMedians } from "./prices";

/**
 * A binder's value in dust. Each copy counts at its median price, or at the catalog's worth if too
 * few have sold.
 */
export async function binderValue(
  db: Db,
  catalog: Catalog,
  now: Date,
  owner: Holdings,
  viewer: Holdings,
): Promise<number> {
  const owned = [...owner].filter(
    ([asset, copies]) => copies > 0 && mayKnowOf(catalog, viewer, asset),
  );
  const medianOf = await loadMedians(
    db,
    now,
    owned.map(([asset]) => asset),
  );
  return Math.round(
    sum(
      owned.map(
        ([asset, copies]) => copies * (medianOf(asset, "dust") ?? catalogWorth(catalog, asset)),
      ),
    ),
  );
}
