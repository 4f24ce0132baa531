import { moduleOfAsset } from "@/lib/core/module-api/switches";
import type { Asset } from "@/lib/platform/base/asset";

/** The page of the vault that shows this asset. */
export const vaultPathOf = (asset: Asset | null): string =>
  (asset && moduleOfAsset(asset)?.pages?.find(({ menu }) => menu === "vault")?.href) ?? "/vault";
