import { Minus } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { itemName } from "@/components/cards/item-name";
import { ItemTile } from "@/components/cards/item-tile";
import { marksOf, type Line } from "./room";

const MARK = "badge justify-self-center text-center whitespace-normal";

interface Props {
  line: Line;
  /** The whole item, if it is more than its name and picture. It then takes a row of its own. */
  details: ReactNode;
  onRemove?: (() => void) | undefined;
}

/** One item of a column, marked if the other player changed it or if its owner is short of it. */
export function TradeLine({ line, details, onRemove }: Props) {
  const t = useTranslations();
  const { item, amount, short, before } = line;
  const { isGone, isChanged, isMarked, frame } = marksOf(line);
  return (
    <li
      data-single={amount === 1 || undefined}
      data-marked={isMarked || undefined}
      className={`grid content-start gap-1.5 rounded-lg py-2.5 ring-1 ${isMarked ? frame : "ring-transparent"}`}
    >
      <div className={isGone ? "[&_b]:line-through [&_img]:opacity-35" : ""}>
        <ItemTile item={item} count={isGone ? undefined : amount}>
          {onRemove && !isGone && (
            <button
              className="button absolute -top-2 -left-2 size-7 min-h-0 p-0"
              aria-label={t("common.remove", { name: itemName(item, t("common.holo")) })}
              onClick={onRemove}
            >
              <Minus size={14} />
            </button>
          )}
        </ItemTile>
      </div>
      {details && <div className="item-details">{details}</div>}
      {isChanged && (
        <span className={`${MARK} ${isGone ? "text-bad" : "text-gold"}`}>
          {t(isGone ? "trades.removed" : "trades.was", { before: before ?? 0 })}
        </span>
      )}
      {short > 0 && (
        <span className={`${MARK} text-bad`}>{t("trades.short", { count: short })}</span>
      )}
    </li>
  );
}
