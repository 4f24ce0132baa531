import { useTranslations } from "next-intl";
import { Amount } from "@/components/cards/amount";
import { Bill, usePriceField } from "@/components/market/deal-fields";
import { usePriceWarning } from "@/components/market/price-warning";
import { CommandForm } from "@/components/ui/command-form";
import { isRepeatClick } from "@/components/ui/dialog";
import { toast } from "@/components/ui/toast";
import { minimumRaise, stepAbove } from "@/lib/features/market/auctions/rules";
import { suggestMaxima } from "@/lib/features/market/auctions/suggestions";
import { bid } from "./actions";
import type { AuctionView } from "./auction-view";

/** A leader may add as little as they like, but a raise of one dust is not worth suggesting. */
const SUGGESTED_RAISE_PERCENT = 10;

interface Props {
  auction: AuctionView;
  funds: number | undefined;
  /** The viewer's maximum if they lead, and otherwise 0. */
  locked: number;
}

/** What was typed stays as it is while the price moves. Only the player changes their maximum. */
export function BidForm({ auction, funds, locked }: Props) {
  const t = useTranslations("auctions");
  const { id, amount, currency, guide, minBid } = auction;
  const isRaise = locked > 0;
  const [max, maxField, setMax] = usePriceField(t(isRaise ? "newMax" : "max"), currency);
  const least = isRaise ? minimumRaise(locked) : minBid;
  const isEnough = max !== null && max >= least;
  const [isAccepted, warning] = usePriceWarning({
    ...{ currency, guide, only: "far-above" },
    unitPrice: isEnough ? max / amount : null,
  });
  const cost = (max ?? 0) - locked;
  const lowest = isRaise ? stepAbove(locked, SUGGESTED_RAISE_PERCENT) : least;
  return (
    <CommandForm
      action={bid}
      input={isEnough && isAccepted && cost <= (funds ?? 0) ? { auction: id, max } : null}
      submit={t(isRaise ? "raise" : "bid")}
      className="grid grid-cols-1 gap-2.5"
      onDone={({ leading }) => {
        setMax(null);
        toast(t(leading ? (isRaise ? "raised" : "led") : "lostAtOnce"), !leading);
      }}
    >
      {maxField}
      <div role="group" aria-label={t("suggested")} className="flex flex-wrap gap-2">
        {/* A button is keyed by its place, so that it keeps the focus when the price moves. */}
        {suggestMaxima(lowest, currency).map((value, place) => (
          <button
            key={place}
            type="button"
            className="button flex-1 gap-1 px-2"
            onClick={(event) => isRepeatClick(event) || setMax(value)}
          >
            {value === least && <span className="font-normal text-muted">{t("least")} </span>}
            <Amount currency={currency} value={value} />
          </button>
        ))}
      </div>
      <p className="text-xs text-muted">{t("rule")}</p>
      {max !== null && !isEnough && (
        <p role="status" className="text-sm text-bad">
          {t("tooLow")} <Amount currency={currency} value={least} />
        </p>
      )}
      {isEnough && (
        <Bill label={t(isRaise ? "lockedMore" : "locked")} {...{ cost, currency, funds }} />
      )}
      {warning}
    </CommandForm>
  );
}
