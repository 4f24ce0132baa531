import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Amount } from "@/components/cards/amount";
import { StackChip } from "@/components/cards/stack-chip";
import { Bill, Withdrawn } from "@/components/market/deal-fields";
import { PriceFacts } from "@/components/market/price-facts";
import { usePriceWarning } from "@/components/market/price-warning";
import { useSiteClock } from "@/components/market/use-site-clock";
import { CommandForm } from "@/components/ui/command-form";
import { TitledDialog } from "@/components/ui/dialog";
import { buyAtOnce } from "./actions";
import type { AuctionView } from "./auction-view";

interface Props {
  auction: AuctionView;
  details: ReactNode;
  funds: number | undefined;
}

function BuyNowForm({ auction, details, funds }: Props) {
  const t = useTranslations();
  const { id, item, amount, currency, guide, buyNow: price } = auction;
  const msLeft = auction.endsAtMs - useSiteClock(auction.nowMs);
  const unitPrice = price && price / amount;
  const [isAccepted, warning] = usePriceWarning({ unitPrice, currency, guide, only: "far-above" });
  return (
    <CommandForm
      action={buyAtOnce}
      input={price && isAccepted && price <= (funds ?? 0) ? { auction: id, price } : null}
      submit={t("market.confirm")}
      done={t("market.bought")}
    >
      <StackChip item={item} amount={amount} />
      {details}
      <PriceFacts guide={guide} currency={currency} msLeft={msLeft} />
      {price ? (
        <Bill cost={price} currency={currency} funds={funds} />
      ) : (
        <Withdrawn>{t("auctions.buyNowEnded")}</Withdrawn>
      )}
      {warning}
    </CommandForm>
  );
}

/**
 * A first bid removes the button, but an open dialog stays and says why. If it closed, a tap meant
 * for Confirm would land on the bid form beneath it.
 */
export function BuyNow({ auction, details, funds }: Props) {
  const t = useTranslations();
  const [isOpen, setOpen] = useState(false);
  const { currency, buyNow } = auction;
  return (
    <>
      {buyNow !== null && (
        <button type="button" className="button" onClick={() => setOpen(true)}>
          {t("auctions.buyNow")} <Amount currency={currency} value={buyNow} />
        </button>
      )}
      {isOpen && (
        <TitledDialog title={t("market.confirmTitle")} onClose={() => setOpen(false)}>
          <BuyNowForm auction={auction} details={details} funds={funds} />
        </TitledDialog>
      )}
    </>
  );
}
