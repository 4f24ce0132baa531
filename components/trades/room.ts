import type { ItemDetails } from "@/components/cards/item-details";
import type { Pickable } from "@/components/cards/item-picker";
import type { ItemView } from "@/components/cards/item-view";
import type { Funds } from "@/components/cards/purse";
import type { ShelfControls } from "@/components/cards/shelf-controls";
import type { PlayerView } from "@/components/players/player-link";
import type { Change } from "@/lib/features/trades/changes";
import { amountIn, type Stack } from "@/lib/platform/base/asset";
import type { SideValue } from "./side-value";
import type { TradeStatus } from "./status";

/**
 * A column is named after the trade step that fills it: "give" is the viewer's column, and "ask" is
 * the other player's.
 */
export type Column = "give" | "ask";

interface Side {
  player: PlayerView;
  confirmed: boolean;
  items: Stack[];
  /** The part of `items` that their owner cannot give now. */
  short: Stack[];
  changes: Change[];
  views: ItemView[];
  isEditable: boolean;
  /** Null once the trade is over, since today's prices say nothing about it. */
  value: SideValue | null;
}

/** One page of the items that the viewer can add to a column. */
export interface Shelf {
  column: Column;
  /** Whether the viewer can turn to the other column's items. */
  canSwitch: boolean;
  items: Pickable[];
  controls: ShelfControls;
}

/** The terms on which dust and money go in a trade. */
export interface SumTerms {
  taxPercent: number;
  /** The viewer's balance in each currency that a trade may hold now. */
  funds: Funds;
  isMoneyOn: boolean;
}

/** A trade as its page sends it to the browser. */
export interface Room {
  id: number;
  revision: number;
  status: TradeStatus;
  swapInMs: number | null;
  swapFailed: boolean;
  /** The time of the latest change that the viewer must look at, or null if there is none. */
  lastChange: number | null;
  sides: Record<Column, Side>;
  details: ItemDetails | undefined;
  shelf: Shelf | null;
  terms: SumTerms;
}

export interface Line {
  item: ItemView;
  amount: number;
  short: number;
  /** The amount before the other player changed it. */
  before: number | undefined;
}

/**
 * The lines of a column. While an edit is being sent, `stacks` already includes it and `side.items`
 * does not.
 */
export function linesOf(side: Side, stacks: readonly Stack[], shelf: Shelf | null): Line[] {
  const views = [...side.views, ...(shelf?.items ?? []).map(({ item }) => item)];
  const assets = new Set([...stacks, ...side.changes].map(({ asset }) => asset));
  return [...assets].sort().flatMap((asset) => {
    const item = views.find((view) => view.asset === asset);
    const amount = amountIn(stacks, asset);
    const wasShort = amountIn(side.short, asset);
    const short = wasShort && Math.max(0, wasShort + amount - amountIn(side.items, asset));
    const before = side.changes.find((change) => change.asset === asset)?.before;
    return item ? [{ item, amount, short, before }] : [];
  });
}

/** How a line is marked, if the other player changed it or if its owner is short of it. */
export function marksOf({ amount, short, before }: Line) {
  const isGone = amount === 0;
  const isChanged = before !== undefined && before !== amount;
  const frame = short > 0 || isGone ? "bg-bad/10 ring-bad" : "bg-gold/10 ring-gold";
  return { isGone, isChanged, isMarked: isChanged || short > 0, frame };
}
