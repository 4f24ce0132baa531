import { Pencil, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { Amount } from "@/components/cards/amount";
import { IconButton } from "@/components/ui/icon-button";
import type { Currency } from "@/lib/platform/base/asset";
import { taxOn } from "@/lib/platform/base/price";
import { marksOf, type Line, type SumTerms } from "./room";

interface Props {
  currency: Currency;
  line: Line;
  /** The words for who gets the sum, such as "Bob receives". */
  receives: string;
  terms: SumTerms;
  /** Given if the viewer can edit this column. */
  edit?: { onChange: () => void; onRemove: () => void } | undefined;
}

/** The dust or the money of a column, with what is left after tax. It is marked as an item is. */
export function SumLine({ currency, line, receives, terms, edit }: Props) {
  const t = useTranslations();
  const { amount, short, before = 0 } = line;
  const { isGone, isChanged, isMarked, frame } = marksOf(line);
  const isAllowed = terms.funds[currency] !== undefined;
  const isHidden = currency === "money" && !terms.isMoneyOn;
  const tax = taxOn(amount, terms.taxPercent);
  const sum = (value: number) =>
    isHidden ? <i>{t("trades.sums.hidden")}</i> : <Amount currency={currency} value={value} />;
  return (
    <li
      data-marked={isMarked || undefined}
      className={`flex items-center gap-1.5 rounded-lg py-1.5 pr-1.5 pl-3 ring-1 ${isMarked ? frame : "bg-night/60 ring-transparent"}`}
    >
      <div className="min-w-0 flex-1">
        <p className="flex flex-wrap items-center gap-x-2">
          <span className={isHidden ? "" : "text-lg"}>
            {isGone ? <s className="opacity-70 *:line-through">{sum(before)}</s> : sum(amount)}
          </span>
          {isChanged && (
            <span className={`badge ${isGone ? "text-bad" : "text-gold"}`}>
              {isGone
                ? t("trades.sums.removed")
                : before === 0
                  ? t("trades.sums.added")
                  : t.rich("trades.sums.was", { sum: () => sum(before) })}
            </span>
          )}
          {short > 0 && (
            <span className="badge text-bad">
              {t(isAllowed ? "trades.sums.short" : "trades.sums.blocked")}
            </span>
          )}
        </p>
        {!isGone && !isHidden && (
          <p className="text-xs text-muted sm:text-sm">
            {receives} <span className="text-ink">{sum(amount - tax)}</span>{" "}
            {tax > 0 && t("trades.sums.afterTax", { percent: terms.taxPercent })}
          </p>
        )}
      </div>
      {edit && !isGone && (
        <>
          {isAllowed && (
            <IconButton
              icon={Pencil}
              label={t(`trades.sums.change.${currency}`)}
              onClick={edit.onChange}
            />
          )}
          <IconButton
            icon={X}
            label={t(`trades.sums.remove.${isHidden ? "hidden" : currency}`)}
            onClick={edit.onRemove}
          />
        </>
      )}
    </li>
  );
}
