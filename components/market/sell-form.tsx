"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import { Amount } from "@/components/cards/amount";
import { CommandForm } from "@/components/ui/command-form";
import { Checkbox } from "@/components/ui/fields";
import { planListing } from "@/lib/features/market/crossing";
import type { Currency } from "@/lib/platform/base/asset";
import { isPrice, taxOn } from "@/lib/platform/base/price";
import { list } from "./actions";
import {
  Proceeds,
  useCurrencyField,
  usePriceField,
  useQuantityField,
  Withdrawn,
} from "./deal-fields";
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

/** The price of a stack. One that can be bought in part is priced by the copy. */
function useStackPrice(dealing: Dealing, amount: number, currency: Currency) {
  const t = useTranslations("market");
  const [isByCopy, setByCopy] = useState(false);
  const [typed, field, setTyped] = usePriceField(
    t(isByCopy ? "unitPrice" : "stackPrice"),
    currency,
  );
  const total = typed && (isByCopy ? typed * amount : typed);
  const isTooDear = total !== null && !isPrice(total, currency);
  const fields = (
    <>
      {dealing.held > 1 && (
        <Checkbox
          label={t("divisible")}
          className="-my-2 text-sm"
          checked={isByCopy}
          onChange={({ target }) => {
            setByCopy(target.checked);
            // The number changes its meaning, so convert it.
            if (total) setTyped(target.checked ? Math.ceil(total / amount) : total);
          }}
        />
      )}
      {field}
      {isTooDear && <p className="text-sm text-bad">{t("stackTooDear")}</p>}
      <Suggested
        dealing={dealing}
        currency={currency}
        units={isByCopy ? 1 : amount}
        onUse={setTyped}
      />
    </>
  );
  return { price: isTooDear ? null : total, divisible: isByCopy && amount > 1, fields };
}

export function SellForm({ dealing }: { dealing: Dealing }) {
  const t = useTranslations("market");
  const inWords = useSumInWords();
  const { item, taxPercent, hours } = dealing;
  const [amount, amountField] = useQuantityField(dealing.held, dealing.firstAmount);
  const [currency, currencyField, isOffered] = useCurrencyField(currenciesIn(dealing));
  const { price, divisible, fields } = useStackPrice(dealing, amount ?? 1, currency);
  const { guide, book } = marketIn(dealing, currency);
  const stack = amount && price && isOffered ? { amount, price, divisible } : null;
  const { fills, atOnce, rest, received } = planListing(
    stack ? book : [],
    { amount: amount ?? 1, price: price ?? 0, divisible },
    taxPercent,
  );
  // The warning is about the copies that will stand, or else about what the orders pay.
  const judged = rest.amount > 0 ? rest : atOnce;
  const [isAccepted, warning] = usePriceWarning({
    unitPrice: stack && judged.price / judged.amount,
    currency,
    guide,
    ...(rest.amount === 0 && { only: "far-below" }),
  });
  const seen = { match: true, maxTax: taxOn(price ?? 0, taxPercent), minReceived: received };
  return (
    <CommandForm
      action={list}
      input={stack && isAccepted ? { asset: item.asset, currency, ...stack, ...seen } : null}
      terms={[taxPercent, hours, Object.values(dealing.markets).map((market) => market.book)]}
      submit={t(rest.amount > 0 ? "sellTitle" : "sellNow")}
      done={({ matched, standing = 0 }) =>
        matched?.amount
          ? t("soldAtOnce", {
              count: matched.amount,
              sum: inWords(matched.price - matched.tax, currency),
              standing,
            })
          : t("listed")
      }
      className="grid grid-cols-1 gap-3"
    >
      <DealSubject {...{ dealing, amount, currency }}>
        {amountField}
        {currencyField}
      </DealSubject>
      {fields}
      {atOnce.amount > 0 && (
        <AtOnce>
          {t.rich("willSell", {
            count: atOnce.amount,
            standing: rest.amount,
            sum: () => <Amount currency={currency} value={atOnce.price} />,
          })}
        </AtOnce>
      )}
      {isOffered ? (
        <Proceeds
          label={t("buyerPays")}
          price={atOnce.price + rest.price}
          tax={atOnce.tax + rest.tax}
          taxPercent={fills[0]?.order.taxPercent ?? taxPercent}
          currency={currency}
        />
      ) : (
        <Withdrawn>{t("currencyOff")}</Withdrawn>
      )}
      {rest.amount > 0 && <p className="text-xs text-muted">{t("lasts", { hours })}</p>}
      {warning}
    </CommandForm>
  );
}
