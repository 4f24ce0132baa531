import { useTranslations } from "next-intl";
import { shownName } from "@/lib/core/players/names";
import type { Stack } from "@/lib/platform/base/asset";
import { naming } from "@/lib/platform/i18n/elision";
import { Countdown } from "./countdown";
import type { Column, Room } from "./room";
import { isOver, type TradeStatus } from "./status";
import { TradeControls } from "./trade-controls";
import { TradeCounts } from "./trade-counts";

const STATUS_COLORS: Partial<Record<TradeStatus, string>> = {
  completed: "text-good",
  countdown: "text-gold",
  changed: "text-gold",
  changedAndConfirmed: "text-gold",
  reversed: "text-bad",
};

interface Props {
  room: Room;
  columns: Record<Column, Stack[]>;
  canConfirm: boolean;
  /** Scrolls to the first marked item, or else to the two sides, which may be far above. */
  onReview: () => void;
}

/**
 * The state of the trade and its next step, kept in sight however long the page is. It is drawn
 * last but comes before the picker, so the keyboard reaches it without crossing every card.
 */
export function TradeBar({ room, columns, canConfirm, onReview }: Props) {
  const t = useTranslations("trades");
  const { status, swapInMs, sides } = room;
  const name = naming(shownName(sides.ask.player));
  return (
    <div className="panel sticky bottom-above-tabs z-10 order-last flex items-center justify-between gap-3 border-accent/60 bg-night px-3 py-2 shadow-2xl sm:px-4">
      <div className="min-w-0">
        <p
          role="status"
          className={`text-sm leading-tight font-extrabold wrap-anywhere sm:text-lg ${STATUS_COLORS[status] ?? ""}`}
        >
          {swapInMs === null ? t(`status.${status}`, name) : <Countdown ms={swapInMs} />}
        </p>
        <button
          className="min-h-6 cursor-pointer text-left text-xs text-muted underline underline-offset-2 hover:text-ink sm:text-sm"
          onClick={onReview}
        >
          <TradeCounts give={columns.give} get={columns.ask} {...room.terms} />
        </button>
      </div>
      {!isOver(status) && (
        <div className="flex shrink-0 gap-2 max-sm:max-w-26 max-sm:flex-col">
          <TradeControls room={room} canConfirm={canConfirm} />
        </div>
      )}
    </div>
  );
}
