import { wordsIn } from "@/lib/modules/goods/display/line";
import { mainLines } from "@/lib/modules/goods/display/lines";
import { loadShownItems } from "@/lib/modules/goods/market/looks";
import { groupsInUse } from "@/lib/modules/goods/market/materials";
import { itemPath } from "@/module-kit/market";
import { pageContext } from "@/module-kit/pages";
import type { Asset } from "@/module-kit/shared";
import { Link } from "@/module-kit/ui";
import { Tooltip } from "../tooltip/tooltip";

/** An offer with more lines than this takes two rows of the grid, and leaves its neighbours short. */
const MOST_LINES_IN_ONE_ROW = 2;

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
    const lines = mainLines(look, wordsIn(locale)).length + (look.lore?.length ?? 0);
    const isTall = look.contents || lines > MOST_LINES_IN_ONE_ROW;
    return (
      <Tooltip
        look={look}
        count={offer.amount}
        note={groups.some((other) => other !== group) && t("goods.summary.group", { group })}
        className={isTall ? "tall" : ""}
        around={(name) => <Link href={pathOf(offer)}>{name}</Link>}
      />
    );
  };
}
