import type { ReactNode } from "react";
import { loadLooks } from "@/lib/modules/goods/market/looks";
import type { StackLook } from "@/lib/modules/goods/stack/look";
import type { Asset } from "@/module-kit/shared";
import { currentSite } from "@/module-kit/site";
import { Tooltip } from "./tooltip/tooltip";

const IN_EVERY_LOOK = ["material", "count", "rarity", "glint"];

/** The core already shows the name and the picture, which is all that there is to say of wheat. */
const saysMore = (look: StackLook) => Object.keys(look).some((key) => !IN_EVERY_LOOK.includes(key));

/** The tooltips that the core shows wherever a player commits to a deal. */
export async function loadDetails(assets: readonly Asset[]): Promise<Map<Asset, ReactNode>> {
  const looks = [...(await loadLooks(currentSite().db, assets))];
  return new Map(
    looks
      .filter(([, look]) => saysMore(look))
      .map(([asset, look]) => [asset, <Tooltip key={asset} look={look} className="beside-art" />]),
  );
}
