import { loadItemDetails } from "@/components/modules/item-details";
import { playerView } from "@/components/players/player-link";
import { pageContext, vaultFor } from "@/components/shell/page-context";
import type { Room } from "@/components/trades/room";
import { sideValue, valuedIn } from "@/components/trades/side-value";
import { isOver, statusOf } from "@/components/trades/status";
import type { SearchParams } from "@/components/ui/search-params";
import { currenciesOf } from "@/lib/content/catalog/catalog";
import { loadPriceGuide } from "@/lib/features/market/price-guide";
import type { TradeView } from "@/lib/features/trades/queries";
import { loadTradeRule, shortIn, shortToOther } from "@/lib/features/trades/shortages";
import { tradableCurrencies } from "@/lib/features/trades/sums";
import type { Stack } from "@/lib/platform/base/asset";
import { loadShelf } from "./load-shelf";

/** A trade as its page shows it to one of its two players. */
export async function loadRoom(trade: TradeView, searchParams: SearchParams): Promise<Room> {
  const { db, now, catalog, view, loadViews } = await pageContext();
  const { id, revision, swapAt, swapFailed, changedAt, mine, theirs } = trade;
  const stacks = [...mine.items, ...theirs.items];
  const assets = stacks.map(({ asset }) => asset);
  const [myVault, theirVault, guideOf] = await Promise.all([
    vaultFor(mine.player.uuid),
    vaultFor(theirs.player.uuid),
    loadPriceGuide(db, catalog, now, assets),
    loadViews([...stacks, ...mine.changes, ...theirs.changes].map(({ asset }) => asset)),
  ]);
  const held = [...myVault.keys()].map((asset) => ({ asset }));
  const [isTradable, details] = await Promise.all([
    loadTradeRule(db, catalog, [...stacks, ...held]),
    loadItemDetails(assets),
  ]);
  const status = statusOf(trade);
  const canGive = !isOver(status) && status !== "incoming";
  const canAsk = status === "outgoing";
  const currencies = valuedIn(stacks, currenciesOf(catalog));

  const side = (
    { player, confirmed, items, changes }: typeof mine,
    short: Stack[],
    isEditable: boolean,
  ) => ({
    player: playerView(player),
    confirmed: confirmed && status !== "reversed",
    items,
    short: isOver(status) ? [] : short,
    changes,
    views: [...items, ...changes].map(({ asset }) => view(asset)),
    isEditable,
    value: isOver(status) ? null : sideValue(items, guideOf, currencies),
  });

  const hasChanges = mine.changes.length + theirs.changes.length > 0;
  return {
    id,
    revision,
    status,
    swapFailed,
    swapInMs: swapAt && swapAt.getTime() - now.getTime(),
    lastChange: hasChanges && changedAt ? changedAt.getTime() : null,
    sides: {
      give: side(mine, shortIn(isTradable, myVault, mine.items), canGive),
      ask: side(theirs, shortToOther(isTradable, theirVault, theirs.items, trade), canAsk),
    },
    details,
    shelf: canGive ? await loadShelf(trade, { canAsk, isTradable }, searchParams) : null,
    terms: {
      taxPercent: trade.taxPercent ?? catalog.settings.market.tax_percent,
      funds: Object.fromEntries(
        tradableCurrencies(catalog).map((currency) => [currency, myVault.get(currency) ?? 0]),
      ),
      isMoneyOn: catalog.settings.money.enabled,
    },
  };
}
