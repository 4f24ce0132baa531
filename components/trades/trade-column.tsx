import { Check } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ItemDetails } from "@/components/cards/item-details";
import { Avatar } from "@/components/players/avatar";
import type { PlayerView } from "@/components/players/player-link";
import { TitleTag } from "@/components/players/title-tag";
import { isCurrency } from "@/lib/platform/base/asset";
import { MAX_TRADE_STACKS } from "@/lib/platform/base/limits";
import type { Line } from "./room";
import { TradeLine } from "./trade-line";

interface Props {
  title: string;
  player: PlayerView;
  confirmed: boolean;
  lines: Line[];
  details: ItemDetails | undefined;
  isCrowded: boolean;
  /** Given if the viewer can edit this column. */
  onRemove?: ((line: Line) => void) | undefined;
  /** The column's sums and its value, shown under its items. */
  children: ReactNode;
}

export function TradeColumn(props: Props) {
  const { title, player, confirmed, lines, details, isCrowded, onRemove, children } = props;
  const t = useTranslations();
  const items = lines.filter(({ item }) => !isCurrency(item.asset));
  const kinds = items.filter(({ amount }) => amount > 0).length;
  return (
    <section
      aria-label={title}
      className={`sheet flex min-h-32 min-w-0 flex-col gap-1 p-2 outline-2 sm:min-h-56 sm:gap-3 sm:p-4 ${confirmed ? "outline-good" : "outline-transparent"}`}
    >
      <div className="flex items-center gap-x-2">
        <Avatar uuid={player.uuid} />
        <h2 className="flex min-w-0 flex-1 flex-col-reverse font-sans text-sm font-extrabold sm:text-base">
          {title} <TitleTag id={player.title} />
        </h2>
        {confirmed && (
          <span className="badge text-good">
            <Check size={14} /> {t("trades.confirmed")}
          </span>
        )}
      </div>
      {lines.length === 0 && <p className="m-auto text-muted">{t("trades.nothing")}</p>}
      <ul
        className={`tiles empty:hidden ${isCrowded ? "small-tiles" : "max-sm:small-tiles sm:gap-y-2"}`}
      >
        {items.map((line) => (
          <TradeLine
            key={line.item.asset}
            line={line}
            details={details?.[line.item.asset]}
            onRemove={onRemove && (() => onRemove(line))}
          />
        ))}
      </ul>
      {onRemove && kinds > 0 && (
        <p
          className={`text-right text-xs ${kinds < MAX_TRADE_STACKS ? "text-muted" : "font-bold text-gold"}`}
        >
          {t("trades.kinds", { count: kinds, max: MAX_TRADE_STACKS })}
        </p>
      )}
      <div className="mt-auto grid gap-1.5 empty:hidden sm:gap-2">{children}</div>
    </section>
  );
}
