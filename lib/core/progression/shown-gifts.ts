import type { Catalog } from "@/lib/content/catalog/catalog";
import type { Stack } from "@/lib/platform/base/asset";

/** The gifts of a past reward that a page may show. No page shows money while it is turned off. */
export function shownGifts({ settings }: Catalog, given: readonly Stack[]) {
  const gifts = given.filter(({ asset }) => settings.money.enabled || asset !== "money");
  return { gifts, hidesMoney: gifts.length < given.length };
}
