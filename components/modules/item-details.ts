import type { DetailsLoaders } from "@/components/cards/item-details";

/** The registry of the panels that show one of a module's assets in full. */
export const ITEM_DETAILS: DetailsLoaders = {
  goods: () => import("./goods/item-details"),
};
