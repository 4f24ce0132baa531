import { getLocale } from "next-intl/server";
import type { ReactNode } from "react";
import { wordsIn } from "@/lib/modules/goods/display/line";
import { loadShownItems } from "@/lib/modules/goods/market/looks";
import { groupsInUse } from "@/lib/modules/goods/market/materials";
import type { StackLook } from "@/lib/modules/goods/stack/look";
import type { Asset } from "@/module-kit/shared";
import { currentSite } from "@/module-kit/site";
import { Tooltip } from "./tooltip/tooltip";

const IN_EVERY_LOOK = ["material", "count", "rarity", "glint"];

/** The core already shows the name and the picture, which is all that there is to say of wheat. */
const saysMore = (look: StackLook) => Object.keys(look).some((key) => !IN_EVERY_LOOK.includes(key));

/** The tooltips that the core shows wherever a player commits to a deal. */
export async function loadDetails(
  assets: readonly Asset[],
): Promise<Partial<Record<Asset, ReactNode>>> {
  const { db } = currentSite();
  const [items, groups] = await Promise.all([loadShownItems(db, assets), groupsInUse(db)]);
  const { t } = wordsIn(await getLocale());
  return Object.fromEntries(
    [...items]
      .filter(([, { look }]) => saysMore(look))
      .map(([asset, { look, group }]) => [
        asset,
        <Tooltip
          key={asset}
          look={look}
          note={groups.some((other) => other !== group) && t("goods.summary.group", { group })}
          className="beside-art"
        />,
      ]),
  );
}
