import type { ReactNode } from "react";
// eslint-disable-next-line no-restricted-syntax -- Too many components show items to be handed it.
import { ITEM_DETAILS } from "@/components/modules/item-details";
import type { Asset } from "@/lib/platform/base/asset";
import { distinct, groupBy } from "@/lib/platform/base/lists";
import { marketOf, type Market } from "@/lib/platform/base/markets";

type LoadDetails = (assets: readonly Asset[]) => Promise<ReadonlyMap<Asset, ReactNode>>;

export type DetailsLoaders = Partial<Record<Market, () => Promise<{ loadDetails: LoadDetails }>>>;

/** The panel of each asset that has one. */
export type ItemDetails = Partial<Record<Asset, ReactNode>>;

/**
 * Renders the panels that show modules' assets in full, for wherever a player commits to a deal.
 * They are rendered on the server, so that no page loads a script for them. Undefined if none of
 * the assets has one.
 */
export async function loadItemDetails(assets: readonly Asset[]): Promise<ItemDetails | undefined> {
  const panels: [Asset, ReactNode][] = [];
  for (const [market, own] of groupBy(distinct(assets), marketOf))
    panels.push(...((await (await ITEM_DETAILS[market]?.())?.loadDetails(own)) ?? []));
  return panels.length > 0 ? Object.fromEntries(panels) : undefined;
}

export const loadDetailsOf = async (asset: Asset): Promise<ReactNode> =>
  (await loadItemDetails([asset]))?.[asset];
