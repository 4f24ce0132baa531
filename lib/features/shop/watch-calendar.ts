import type { Catalog } from "@/lib/content/catalog/catalog";
import { isSoldOn } from "@/lib/content/catalog/sale-status";
import { liveCatalog } from "@/lib/content/config/versions";
import { localDay } from "@/lib/platform/base/time";
import type { Context } from "@/lib/platform/db/context";
import { signal } from "@/lib/platform/db/live";

function datedThingsOf(catalog: Catalog, now: Date): string {
  const today = localDay(now, catalog.settings.timezone);
  const closed = [...catalog.boosters.values()].filter((one) => !isSoldOn(catalog, one, today));
  return JSON.stringify([[...(catalog.events ?? [])], closed.map(({ id }) => id)]);
}

/**
 * Returns a job that refreshes every open page when an event or a sale starts or ends. Nothing else
 * depends on it: each request works out the state of things from its own time.
 */
export function calendarWatcher() {
  let last: string | undefined;
  return async ({ db, now }: Context): Promise<void> => {
    const at = now();
    const current = datedThingsOf(await liveCatalog(db, at), at);
    if (last !== undefined && last !== current)
      await db.transaction((tx) => signal(tx, { everything: true }));
    last = current;
  };
}
