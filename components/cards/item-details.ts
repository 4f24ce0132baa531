import type { ReactNode } from "react";
import type { Asset } from "@/lib/platform/base/asset";

/**
 * The panels that show modules' assets in full, for wherever a player commits to a deal. They are
 * rendered on the server, so that no page loads a script for them.
 */
export type ItemDetails = Partial<Record<Asset, ReactNode>>;

/** It gives undefined if none of the assets has a panel. */
export type LoadDetails = (assets: readonly Asset[]) => Promise<ItemDetails | undefined>;
