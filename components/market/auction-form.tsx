"use client";

import { useRouter } from "next/navigation";
import { useFormatter, useTranslations } from "next-intl";
import { useState } from "react";
import { StackChip } from "@/components/cards/stack-chip";
import { auctionPath } from "@/components/players/paths";
import { CommandForm } from "@/components/ui/command-form";
import { SelectField } from "@/components/ui/fields";
import { inLargestUnit, suggestDurations } from "@/lib/features/market/auctions/suggestions";
import { taxOn } from "@/lib/platform/base/price";
import { auction } from "./actions";
import {
  Proceeds,
  useCurrencyField,
  usePriceField,
  useQuantityField,
  Withdrawn,
} from "./deal-fields";
import { currenciesIn, marketIn, PAIR, type Dealing } from "./offer-forms";
import { PriceFacts } from "./price-facts";
import { usePriceWarning } from "./price-warning";

function useDurationField([min, max]: Dealing["auctionSeconds"]) {
  const t = useTranslations("auctionForm");
  const format = useFormatter();
  const { all, usual } = suggestDurations(min, max);
  const [chosen, choose] = useState(usual);
  // An admin may change the bounds while the form is open.
  const seconds = all.includes(chosen) ? chosen : usual;
  const field = (
    <SelectField
      label={t("duration")}
      value={String(seconds)}
      options={all.map((one) => {
        const { unit, count } = inLargestUnit(one);
        return [String(one), format.number(count, { style: "unit", unit, unitDisplay: "long" })];
      })}
      onChange={({ target }) => choose(Number(target.value))}
    />
  );
  return [seconds, field] as const;
}

export function AuctionForm({ dealing }: { dealing: Dealing }) {
  const t = useTranslations();
  const router = useRouter();
  const { item, taxPercent, auctionSeconds } = dealing;
  const [amount, amountField] = useQuantityField(dealing.held, dealing.firstAmount);
  const [seconds, durationField] = useDurationField(auctionSeconds);
  const [currency, currencyField, isOffered] = useCurrencyField(currenciesIn(dealing));
  const [startPrice, startField] = usePriceField(t("auctionForm.startPrice"), currency);
  const [buyNow, buyNowField, , hasNoBuyNow] = usePriceField(t("auctionForm.buyNow"), currency, {
    isOptional: true,
  });
  const isBuyNowLow = buyNow !== null && startPrice !== null && buyNow < startPrice;
  const { guide } = marketIn(dealing, currency);
  // A low starting price is how a seller draws bids. Only a low buy-now price gives the item away.
  const [isAccepted, warning] = usePriceWarning({
    ...{ currency, guide, only: "far-below" },
    unitPrice: amount && buyNow && !isBuyNowLow ? buyNow / amount : null,
  });
  const isBuyNowRight = hasNoBuyNow || (buyNow !== null && !isBuyNowLow);
  const isReady = amount && startPrice && isOffered && isBuyNowRight && isAccepted;
  const terms = { asset: item.asset, amount, currency, startPrice, buyNow, seconds };
  const price = startPrice ?? 0;
  return (
    <CommandForm
      action={auction}
      input={isReady ? { ...terms, maxTaxPercent: taxPercent } : null}
      terms={[taxPercent, auctionSeconds]}
      submit={t("auctionForm.title")}
      done={t("auctionForm.started")}
      onDone={({ id }) => router.push(auctionPath(id))}
      className="grid grid-cols-1 gap-3"
    >
      <div className="flex flex-wrap items-center justify-between gap-2 *:last:min-w-36">
        <StackChip item={item} amount={amount ?? 1} />
        <PriceFacts guide={guide} currency={currency} />
      </div>
      {dealing.details}
      <div className={PAIR}>
        {amountField}
        {currencyField}
      </div>
      <div className={PAIR}>
        {startField}
        {durationField}
      </div>
      {buyNowField}
      {isBuyNowLow && <p className="text-sm text-bad">{t("auctionForm.buyNowTooLow")}</p>}
      {isOffered ? (
        <Proceeds
          label={t("auctionForm.lowest")}
          tax={taxOn(price, taxPercent)}
          {...{ price, taxPercent, currency }}
        />
      ) : (
        <Withdrawn>{t("market.currencyOff")}</Withdrawn>
      )}
      <p className="text-xs text-muted">{t("auctionForm.rule")}</p>
      {warning}
    </CommandForm>
  );
}
