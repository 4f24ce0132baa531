import type { Catalog } from "@/lib/content/catalog/catalog";
import { statesOf } from "@/lib/content/catalog/event-states";
import { endOfDay, startOfDay } from "@/lib/content/catalog/local-days";
import { withholdEvents } from "@/lib/content/catalog/withhold-events";
import { localDay } from "@/lib/platform/base/time";

/** Gives a version's catalog as players have it at an instant. */
export type Seasons = (now: Date, revealed: ReadonlySet<string>) => Catalog;

/**
 * The answer is the same object for as long as no event changes state, and another one afterwards.
 * Whatever is cached for a catalog, such as pages, is therefore dropped when an event starts or ends.
 */
export function seasonsOf(written: Catalog, publishedAt: Date): Seasons {
  const { timezone } = written.settings;
  const publishedOn = localDay(publishedAt, timezone);
  const byStates = new Map<string, Catalog>();
  // Time zone arithmetic is slow, and every request comes through here.
  let last: { from: Date; to: Date; revealed: ReadonlySet<string>; catalog: Catalog } | undefined;

  return (now, revealed) => {
    if (last?.revealed === revealed && last.from <= now && now < last.to) return last.catalog;
    const today = localDay(now, timezone);
    const states = statesOf(written, { today, publishedOn, revealed });
    const key = [...states.values()].join();
    const catalog = byStates.get(key) ?? withholdEvents(written, states);
    byStates.set(key, catalog);
    last = { from: startOfDay(today, timezone), to: endOfDay(today, timezone), revealed, catalog };
    return catalog;
  };
}
