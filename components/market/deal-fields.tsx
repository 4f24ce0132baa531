import { useLocale, useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Amount } from "@/components/cards/amount";
import { Facts } from "@/components/ui/facts";
import { Field, SelectField } from "@/components/ui/fields";
import { CURRENCIES, type Currency } from "@/lib/platform/base/asset";
import { MAX_STACK } from "@/lib/platform/base/limits";
import { parseCount, parsePrice } from "@/lib/platform/base/price";

// The hooks in this file return a value and the form field that edits it. A quantity or a price is
// null while the typed text is not valid.

export function useQuantityField(held = MAX_STACK, initial = 1) {
  const t = useTranslations("common");
  const locale = useLocale();
  const [text, setText] = useState(String(Math.min(initial, MAX_STACK)));
  const max = Math.min(held, MAX_STACK);
  const quantity = parseCount(text, max, locale);
  const label = max > 0 && max < MAX_STACK ? `${t("quantity")} (1–${max})` : t("quantity");
  // With `type="number"`, a browser may drop a typed comma and turn "1,5" into 15.
  const field = (
    <Field
      label={label}
      inputMode="numeric"
      autoComplete="off"
      required
      value={text}
      aria-invalid={quantity === null}
      hint={quantity === null && <span className="text-bad">{t("quantityRule", { max })}</span>}
      onChange={(event) => setText(event.target.value)}
    />
  );
  const setQuantity = (value: number) => setText(String(value));
  return [quantity, field, setQuantity] as const;
}

/**
 * Only the player changes the chosen currency. If it stops being offered while the form is open, it
 * stays selected and is marked invalid.
 */
export function useCurrencyField(currencies: readonly Currency[], initial = currencies[0]) {
  const t = useTranslations();
  const [currency, setCurrency] = useState(initial ?? "dust");
  const isOffered = currencies.includes(currency);
  const options = CURRENCIES.filter((one) => one === currency || currencies.includes(one));
  const field = options.length > 1 && (
    <SelectField
      label={t("common.currency")}
      value={currency}
      aria-invalid={!isOffered}
      options={options.map((one) => [one, t(`item.${one}`)])}
      onChange={({ target }) =>
        setCurrency(options.find((one) => one === target.value) ?? currency)
      }
    />
  );
  return [currency, field, isOffered] as const;
}

/** Replaces the bill when the deal has become impossible, for example because money is off. */
export function Withdrawn({ children }: { children: ReactNode }) {
  return (
    <p role="status" className="rounded-lg bg-night px-3 py-2 text-sm text-gold">
      {children}
    </p>
  );
}

export function usePriceField(
  label: string,
  currency: Currency,
  { initial, isOptional }: { initial?: number | undefined; isOptional?: boolean } = {},
) {
  const t = useTranslations("common");
  const locale = useLocale();
  const asText = (value: number) =>
    currency === "dust"
      ? String(value)
      : (value / 100).toFixed(2).replace(".", locale === "fr" ? "," : ".");
  const [text, setText] = useState(initial ? asText(initial) : "");
  const price = parsePrice(text, currency, locale);
  const isEmpty = text.trim() === "";
  const isWrong = !isEmpty && price === null;
  const field = (
    <Field
      label={label}
      inputMode="decimal"
      autoComplete="off"
      required={!isOptional}
      value={text}
      aria-invalid={isWrong}
      hint={isWrong && <span className="text-bad">{t(`priceRule.${currency}`)}</span>}
      onChange={(event) => setText(event.target.value)}
    />
  );
  const setPrice = (value: number | null) => setText(value === null ? "" : asText(value));
  return [price, field, setPrice, isEmpty] as const;
}

/** Shows a payment's cost and the balance after it, or says that the player cannot afford it. */
export function Bill({
  label,
  cost,
  currency,
  funds,
}: {
  label?: string;
  /** Null while the quantity or the price that was typed is not valid. */
  cost: number | null;
  currency: Currency;
  /** Undefined for a currency that is turned off. */
  funds: number | undefined;
}) {
  const t = useTranslations();
  if (funds === undefined) return <Withdrawn>{t("market.currencyOff")}</Withdrawn>;
  const sum = (value: number) => <Amount currency={currency} value={value} />;
  return (
    <>
      <Facts
        rows={[
          [label ?? t("market.youPay"), cost === null ? "–" : sum(cost)],
          cost !== null && cost <= funds
            ? [t("market.youKeep"), sum(funds - cost)]
            : [t("common.youHave"), sum(funds)],
        ]}
      />
      {cost !== null && cost > funds && <p className="text-sm text-bad">{t("common.notEnough")}</p>}
    </>
  );
}

export function Proceeds({
  label,
  price,
  tax,
  taxPercent,
  currency,
}: {
  label: string;
  price: number;
  tax: number;
  taxPercent: number;
  currency: Currency;
}) {
  const t = useTranslations("market");
  const sum = (value: number) => <Amount currency={currency} value={value} />;
  return (
    <Facts
      rows={[
        [label, sum(price)],
        [t("tax", { percent: taxPercent }), sum(tax)],
        [t("youReceive"), sum(price - tax)],
      ]}
    />
  );
}
