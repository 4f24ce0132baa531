import { useTranslations } from "next-intl";
import { Amounts } from "@/components/cards/amounts";
import type { Funds } from "@/components/cards/purse";
import { isRepeatClick } from "@/components/ui/dialog";
import { affordable, shortfallOf, totalsOf, type PlanLine } from "./basket";

interface Props {
  lines: PlanLine[];
  funds: Funds;
  onKeep: (lines: PlanLine[]) => void;
  onBuy: () => void;
}

/**
 * The total and the next step, kept in sight however long the plan is. It is drawn last but comes
 * first, so the keyboard reaches it without crossing every card.
 */
export function BasketBar({ lines, funds, onKeep, onBuy }: Props) {
  const t = useTranslations("sets");
  const lacking = shortfallOf(lines, funds);
  const payable = affordable(lines, funds);
  const canTrim = lacking.length > 0 && payable.length > 0;
  return (
    <div className="panel sticky bottom-above-tabs z-10 order-last flex items-center justify-between gap-3 border-accent/60 bg-night px-3 py-2 shadow-2xl sm:px-4">
      <div role="status" className="min-w-0 leading-tight">
        <p className="text-sm font-extrabold sm:text-lg">
          {t.rich("total", { count: lines.length, sum: () => <Amounts sums={totalsOf(lines)} /> })}
        </p>
        {lacking.length > 0 && (
          <p className="text-xs text-bad sm:text-sm">
            {t.rich("lacking", { sum: () => <Amounts sums={lacking} /> })}
          </p>
        )}
      </div>
      <button
        className={`button shrink-0 max-sm:max-w-36 max-sm:px-3 ${canTrim ? "" : "button-primary"}`}
        aria-disabled={payable.length === 0}
        onClick={(event) => {
          if (payable.length === 0 || isRepeatClick(event)) return;
          if (canTrim) onKeep(payable);
          else onBuy();
        }}
      >
        {canTrim
          ? t("keepAffordable", { count: payable.length })
          : t("buy", { count: lines.length })}
      </button>
    </div>
  );
}
