import type { ReactNode } from "react";
import type { Asset } from "@/lib/platform/base/asset";
import { distinct, groupBy } from "@/lib/platform/base/lists";
import { marketOf, type Market } from "@/lib/platform/base/markets";
import type { ItemDetails, LoadDetails } from "../cards/item-details";
import { loadDetails as goods } from "./goods/item-details";

/** The registry of the panels that show one of a module's assets in full. */
const PANELS: Partial<Record<Market, LoadDetails>> = { goods };

export const loadItemDetails: LoadDetails = async (assets) => {
  const details: ItemDetails = {};
  for (const [market, own] of groupBy(distinct(assets), marketOf))
    Object.assign(details, await PANELS[market]?.(own));
  return Object.keys(details).length > 0 ? details : undefined;
};

export const loadDetailsOf = async (asset: Asset): Promise<ReactNode> =>
  (await loadItemDetails([asset]))?.[asset];
