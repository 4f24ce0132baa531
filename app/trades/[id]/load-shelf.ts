import { searchShelf } from "@/components/shelf/search-shelf";
import { belongingsOf, pageContext } from "@/components/shell/page-context";
import type { Shelf } from "@/components/trades/room";
import { flagParam, type SearchParams } from "@/components/ui/search-params";
import { inCatalogOrder } from "@/lib/content/catalog/catalog";
import { mayKnowOf } from "@/lib/core/binder/rules";
import { isOpenToOthers } from "@/lib/core/players/visibility";
import type { TradeView } from "@/lib/features/trades/queries";
import { moduleKindOf, splitCard, type Asset } from "@/lib/platform/base/asset";

interface Rules {
  canAsk: boolean;
  isTradable: (asset: Asset) => boolean;
}

/** Lists what the viewer could give or, with `theirs` in the query, what they could ask for. */
export async function loadShelf(
  trade: TradeView,
  { canAsk, isTradable }: Rules,
  searchParams: SearchParams,
): Promise<Shelf> {
  const [{ t, catalog, view }, mine, theirs] = await Promise.all([
    pageContext(),
    belongingsOf(trade.mine.player.uuid),
    belongingsOf(trade.theirs.player.uuid),
  ]);
  const isOpen = isOpenToOthers(trade.theirs.player);
  const canSwitch = canAsk && isOpen;
  const isAsking = canSwitch && flagParam.parse((await searchParams).theirs);
  const [from, to] = isAsking ? [theirs, mine] : [mine, theirs];

  // Cards that the receiver lacks get a badge and come first, unless their binder is private.
  const isLacked = (asset: Asset) => isOpen && !!splitCard(asset) && !to.holdings.has(asset);
  const offered = inCatalogOrder(catalog, from.vault)
    .map(([asset]) => asset)
    .filter((asset) => isTradable(asset) && (!isAsking || splitCard(asset)))
    .filter((asset) => moduleKindOf(asset) ?? mayKnowOf(catalog, mine.holdings, asset));
  const { shown, controls } = await searchShelf(
    [...offered.filter(isLacked), ...offered.filter((asset) => !isLacked(asset))],
    searchParams,
  );
  const items = shown.map((asset) => ({
    item: view(asset),
    held: from.vault.get(asset) ?? 0,
    ...(moduleKindOf(asset) && { isBulk: true }),
    badge: isLacked(asset) ? t(isAsking ? "trades.new" : "trades.lacked") : undefined,
  }));
  return { column: isAsking ? "ask" : "give", canSwitch, items, controls };
}
