import { TriangleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect, useState, type MouseEvent } from "react";
import { Amount } from "@/components/cards/amount";
import { isRepeatClick } from "@/components/ui/dialog";
import { Checkbox } from "@/components/ui/fields";
import { priceVerdict, usualPrice, type Guide } from "@/lib/features/market/price-verdict";
import type { Currency } from "@/lib/platform/base/asset";

/** Someone who types 100 passes through 1 and 10, which need no warning. */
const TYPING_PAUSE_MS = 500;

/** The box may appear under the pointer, between the two clicks of a double click. */
function ignoreRepeatClick(event: MouseEvent): void {
  if (!isRepeatClick(event)) return;
  event.preventDefault();
  // React reports a box as changed even if its click was cancelled.
  event.stopPropagation();
}

interface Check {
  /** Null while the form has no valid price. */
  unitPrice: number | null;
  currency: Currency;
  guide: Guide;
  /** Leave it out to warn both ways. Someone who takes a bargain needs no warning. */
  only?: "far-above" | "far-below";
}

/**
 * Warns of a price that is far from the usual. Returns whether the form may be sent, and the warning
 * to put above its button. The player must tick a box, so pressing the button twice skips nothing.
 * The tick holds for one price only.
 */
export function usePriceWarning({ unitPrice, currency, guide, only }: Check) {
  const t = useTranslations("market.warning");
  const price = `${unitPrice} ${currency}`;
  const [accepted, setAccepted] = useState<string | null>(null);
  const [settled, setSettled] = useState(price);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(price), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [price]);

  const verdict = unitPrice === null ? "unknown" : priceVerdict(unitPrice, guide);
  const usual = usualPrice(guide);
  const isFar =
    (verdict === "far-above" || verdict === "far-below") && (only ?? verdict) === verdict;
  if (!isFar || !usual || !unitPrice) return [true, null] as const;

  const warning = settled === price && (
    <div
      className="grid rounded-lg border border-gold bg-night px-3 pt-2.5 text-sm"
      onClickCapture={ignoreRepeatClick}
    >
      <p role="alert" className="flex gap-2 text-gold">
        <TriangleAlert size={18} className="mt-px shrink-0" />
        <span>
          {t.rich(verdict, {
            times: Math.floor((unitPrice / usual) * 10) / 10,
            percent: Math.floor((1 - unitPrice / usual) * 100),
            basis: usual === guide.median ? "median" : "shop",
            usual: () => <Amount currency={currency} value={usual} />,
          })}
        </span>
      </p>
      <Checkbox
        label={t("accept")}
        checked={accepted === price}
        onChange={({ target }) => setAccepted(target.checked ? price : null)}
      />
    </div>
  );
  return [accepted === price, warning] as const;
}
