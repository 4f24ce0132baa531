import type { Pickable } from "@/components/cards/item-picker";
import type { ItemView } from "@/components/cards/item-view";
import type { PlayerView } from "@/components/players/player-link";
import type { Change } from "@/lib/features/trades/changes";
import { amountIn, type Stack } from "@/lib/platform/base/asset";
import type { TradeStatus } from "./status";

/** Named after the step that fills it: "give" is the viewer's column, "ask" the other's. */
export type Column = "give" | "ask";

interface Side {
  player: PlayerView;
  confirmed: boolean;
  items: Stack[];
  /** The copies among `items` that their owner cannot give now. */
  short: Stack[];
  changes: Change[];
  views: ItemView[];
  isEditable: boolean;
  pickable: Pickable[] | null;
}

/** A trade as its page sends it to the browser. */
export interface Room {
  id: number;
  revision: number;
  status: TradeStatus;
  swapInMs: number | null;
  swapFailed: boolean;
  /** While the viewer has changes to look at: a value that is new with each of them. */
  lastChange: number | null;
  sides: Record<Column, Side>;
}

export interface Line {
  item: ItemView;
  amount: number;
  short: number;
  /** The amount before the other player changed it. */
  before: number | undefined;
}

/** What a column shows. `stacks` may be ahead of the server's, while an edit is on its way. */
export function linesOf(side: Side, stacks: readonly Stack[]): Line[] {
  const views = [...side.views, ...(side.pickable ?? []).map(({ item }) => item)];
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
