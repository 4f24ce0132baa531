"use client";

import { useTranslations } from "next-intl";
import { CommandForm } from "@/components/ui/command-form";
import { planFills } from "@/lib/features/market/rules";
import { sum } from "@/lib/platform/base/lists";
import { fill } from "./actions";
import { Proceeds, useCurrencyField, useQuantityField, Withdrawn } from "./deal-fields";
import { DealSubject } from "./deal-subject";
import { currenciesIn, marketIn, type Dealing } from "./offer-forms";
import { usePriceWarning } from "./price-warning";

export function FillForm({ dealing }: { dealing: Dealing }) {
  const t = useTranslations("market");
  const { item, markets } = dealing;
  const [currency, currencyField, isWanted] = useCurrencyField(
    currenciesIn(dealing).filter((one) => markets[one]?.book.length),
  );
  const { guide, book } = marketIn(dealing, currency);
  const most = Math.min(dealing.held, sum(book.map((open) => open.amount - open.filled)));
  const [amount, amountField] = useQuantityField(most, Math.min(most, dealing.firstAmount));
  const fills = planFills(book, amount ?? 0);
  const price = sum(fills.map((one) => one.price));
  const tax = sum(fills.map((one) => one.tax));
  // The last order pays the least. An average could hide it behind the better ones.
  const unitPrice = fills.at(-1)?.order.price ?? null;
  const [isAccepted, warning] = usePriceWarning({ unitPrice, currency, guide, only: "far-below" });
  const terms = { asset: item.asset, amount, price, currency, minReceived: price - tax };
  return (
    <CommandForm
      action={fill}
      input={amount && isAccepted ? terms : null}
      terms={Object.values(markets).map((market) => market.book)}
      submit={t("confirm")}
      done={t("filled")}
      className="grid grid-cols-1 gap-3"
    >
      <DealSubject {...{ dealing, amount, currency }}>
        {amountField}
        {currencyField}
      </DealSubject>
      {isWanted ? (
        <Proceeds
          label={t("ordersPay")}
          price={price}
          tax={tax}
          taxPercent={fills[0]?.order.taxPercent ?? dealing.taxPercent}
          currency={currency}
        />
      ) : (
        <Withdrawn>{t(markets[currency] ? "ordersGone" : "currencyOff")}</Withdrawn>
      )}
      {warning}
    </CommandForm>
  );
}
