"use client";

import { useTranslations } from "next-intl";
import { Amount } from "@/components/cards/amount";
import { CommandForm } from "@/components/ui/command-form";
import { planOrder } from "@/lib/features/market/crossing";
import { order } from "./actions";
import { Bill, useCurrencyField, usePriceField, useQuantityField } from "./deal-fields";
import { DealSubject } from "./deal-subject";
import {
  AtOnce,
  currenciesIn,
  marketIn,
  Suggested,
  useSumInWords,
  type Dealing,
} from "./offer-forms";
import { usePriceWarning } from "./price-warning";

export function OrderForm({ dealing }: { dealing: Dealing }) {
  const t = useTranslations("market");
  const inWords = useSumInWords();
  const { item, orderHours: hours } = dealing;
  const [amount, amountField] = useQuantityField();
  const [currency, currencyField] = useCurrencyField(currenciesIn(dealing));
  const [price, priceField, setPrice] = usePriceField(t("unitPrice"), currency);
  const { guide, asks } = marketIn(dealing, currency);
  const { atOnce, rest, cost } = planOrder(asks, { amount: amount ?? 0, price: price ?? 0 });
  const isAllAtOnce = atOnce.amount === amount;
  const funds = dealing.funds[currency];
  const canPay = cost > 0 && cost <= (funds ?? 0);
  // The warning is about the copies that will stand, or else about what the listings cost.
  const [isAccepted, warning] = usePriceWarning({
    unitPrice: !canPay ? null : isAllAtOnce ? atOnce.price / atOnce.amount : price,
    currency,
    guide,
    ...(isAllAtOnce && { only: "far-above" }),
  });
  const terms = { asset: item.asset, amount, price, currency, match: true, maxCost: cost };
  return (
    <CommandForm
      action={order}
      input={canPay && isAccepted ? terms : null}
      terms={[hours, Object.values(dealing.markets).map((market) => market.asks)]}
      submit={t("confirm")}
      done={({ matched, standing = 0 }) =>
        matched?.amount
          ? t("boughtAtOnce", {
              count: matched.amount,
              sum: inWords(matched.price, currency),
              standing,
            })
          : t("ordered")
      }
      className="grid grid-cols-1 gap-3"
    >
      <DealSubject {...{ dealing, amount, currency }}>
        {amountField}
        {currencyField}
      </DealSubject>
      {priceField}
      <Suggested dealing={dealing} currency={currency} units={1} onUse={setPrice} />
      {atOnce.amount > 0 && (
        <AtOnce>
          {t.rich("willBuy", {
            count: atOnce.amount,
            standing: rest.amount,
            sum: () => <Amount currency={currency} value={atOnce.price} />,
          })}
        </AtOnce>
      )}
      <Bill
        label={t(isAllAtOnce ? "youPay" : atOnce.amount > 0 ? "paidAndLocked" : "locked")}
        cost={amount === null || price === null ? null : cost}
        currency={currency}
        funds={funds}
      />
      {!isAllAtOnce && <p className="text-xs text-muted">{t("lasts", { hours })}</p>}
      {warning}
    </CommandForm>
  );
}
