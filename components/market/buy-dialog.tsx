"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Funds } from "@/components/cards/purse";
import { StackChip } from "@/components/cards/stack-chip";
import { PlayerName } from "@/components/players/player-link";
import { CommandForm } from "@/components/ui/command-form";
import { TitledDialog } from "@/components/ui/dialog";
import { priceOfPart } from "@/lib/features/market/rules";
import { buy } from "./actions";
import { Bill, useQuantityField } from "./deal-fields";
import type { ListingView } from "./listing-view";
import { PriceFacts } from "./price-facts";
import { usePriceWarning } from "./price-warning";
import { useRemainders } from "./use-remainders";

export function BuyDialog({
  listing: chosen,
  details,
  msLeft,
  funds,
  onClose,
}: {
  listing: ListingView;
  /** The whole item, if it is more than its name and picture. */
  details: ReactNode;
  msLeft: number;
  funds: Funds;
  onClose: () => void;
}) {
  const t = useTranslations("market");
  const listing = useRemainders()(chosen);
  const { id, currency, guide, divisible } = listing;
  // A collector wants one copy of a card, but a module's assets are usually bought by the stack.
  const firstAmount = guide.isBare ? listing.amount : 1;
  const [quantity, quantityField, setQuantity] = useQuantityField(listing.amount, firstAmount);
  const amount = divisible ? quantity : listing.amount;
  const price = priceOfPart(listing, amount ?? 0);
  const available = funds[currency];
  const canPay = amount !== null && price <= (available ?? 0);
  const unitPrice = listing.price / listing.amount;
  const [isAccepted, warning] = usePriceWarning({ unitPrice, currency, guide, only: "far-above" });
  return (
    <TitledDialog title={t("confirmTitle")} onClose={onClose}>
      <CommandForm
        action={buy}
        input={canPay && isAccepted ? { listing: id, amount, price, currency } : null}
        submit={t("confirm")}
        done={t("bought")}
      >
        <div className="flex flex-wrap items-center justify-between gap-3">
          <StackChip item={listing.item} amount={amount ?? 1} />
          <span className="ml-auto grid justify-items-end text-sm">
            <span className="text-muted">{t("seller")}</span>
            <PlayerName player={listing.seller} />
          </span>
        </div>
        {details}
        <PriceFacts guide={guide} currency={currency} msLeft={msLeft} />
        {divisible && (
          <div className="grid grid-cols-[1fr_auto] items-start gap-3">
            {quantityField}
            <button
              type="button"
              className="button mt-6"
              onClick={() => setQuantity(listing.amount)}
            >
              {t("takeAll")}
            </button>
          </div>
        )}
        <Bill cost={amount === null ? null : price} currency={currency} funds={available} />
        {warning}
      </CommandForm>
    </TitledDialog>
  );
}
