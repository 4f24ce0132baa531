import { wordsIn } from "@/lib/modules/goods/display/line";
import { mainLines } from "@/lib/modules/goods/display/lines";
import { givenName } from "@/lib/modules/goods/display/name";
import { loadShownItems } from "@/lib/modules/goods/market/looks";
import { groupsInUse } from "@/lib/modules/goods/market/materials";
import type { StackLook } from "@/lib/modules/goods/stack/look";
import { itemPath } from "@/module-kit/market";
import { pageContext } from "@/module-kit/pages";
import type { Asset, Locale } from "@/module-kit/shared";
import { Link } from "@/module-kit/ui";
import { Tooltip } from "../tooltip/tooltip";

/**
 * An offer with many lines takes two rows of the grid, so that its neighbours can stay short. If it
 * would not fill them, a larger picture takes up the rest.
 */
function sizeOf(look: StackLook, locale: Locale): string {
  const lines = mainLines(look, wordsIn(locale)).length + (look.lore?.length ?? 0);
  const height = lines + Number(Boolean(givenName(look, locale))) + Number(Boolean(look.wear));
  if (height > 6) return "tall";
  if (look.contents) return height > 1 ? "tall" : "tall showcase";
  return height > 3 ? "tall showcase" : "";
}

/** Returns a function that shows one of these offers as a tooltip, whose name is a link. */
export async function facesOf<Offer extends { asset: Asset; amount: number }>(
  offers: readonly Offer[],
  pathOf = (offer: Offer) => itemPath(offer.asset),
) {
  const { db, t, locale } = await pageContext();
  const assets = offers.map(({ asset }) => asset);
  const [items, groups] = await Promise.all([loadShownItems(db, assets), groupsInUse(db)]);
  return function faceOf(offer: Offer) {
    const item = items.get(offer.asset);
    if (!item) return undefined;
    const { look, group } = item;
    return (
      <Tooltip
        look={look}
        count={offer.amount}
        note={groups.some((other) => other !== group) && t("goods.summary.group", { group })}
        className={sizeOf(look, locale)}
        around={(name) => <Link href={pathOf(offer)}>{name}</Link>}
      />
    );
  };
}
