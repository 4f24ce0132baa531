"use client";

import { useTranslations } from "next-intl";
import { Amount } from "@/components/cards/amount";
import type { ItemView } from "@/components/cards/item-view";
import { StackChip } from "@/components/cards/stack-chip";
import type { Funds } from "@/components/cards/wallet";
import { CommandForm } from "@/components/ui/command-form";
import { planFills, type OpenOrder, type Suggestion } from "@/lib/features/market/rules";
import { CURRENCIES, type Currency } from "@/lib/platform/base/asset";
import { sum } from "@/lib/platform/base/lists";
import { isPrice, taxOn } from "@/lib/platform/base/price";
import { fill, list, order } from "./actions";
import {
  Bill,
  Proceeds,
  useCurrencyField,
  usePriceField,
  useQuantityField,
  Withdrawn,
} from "./deal-fields";

/** The data for the three forms on an item's page: sell, order, and sell to orders. */
export interface Dealing {
  item: ItemView;
  held: number;
  funds: Funds;
  taxPercent: number;
  hours: number;
  markets: Partial<Record<Currency, { suggestion: Suggestion | null; book: OpenOrder[] }>>;
}

const PAIR = "grid auto-cols-fr grid-flow-col gap-3";

const currenciesIn = ({ markets }: Dealing) => CURRENCIES.filter((currency) => markets[currency]);

function Suggested({
  dealing,
  currency,
  units,
  onUse,
}: {
  dealing: Dealing;
  currency: Currency;
  units: number;
  onUse: (price: number) => void;
}) {
  const t = useTranslations("market");
  const suggestion = dealing.markets[currency]?.suggestion;
  const price = Math.max(1, Math.round((suggestion?.unitPrice ?? 0) * units));
  if (!suggestion || !isPrice(price, currency)) return null;
  return (
    <button
      type="button"
      className="button justify-between border-gold/50 text-left font-normal text-gold"
      onClick={() => onUse(price)}
    >
      {t(`suggestion.${suggestion.basis}`)} <Amount currency={currency} value={price} />
    </button>
  );
}

export function SellForm({ dealing }: { dealing: Dealing }) {
  const t = useTranslations("market");
  const { item, taxPercent, hours } = dealing;
  const [amount, amountField] = useQuantityField(dealing.held);
  const [currency, currencyField, isOffered] = useCurrencyField(currenciesIn(dealing));
  const [price, priceField, setPrice] = usePriceField(t("stackPrice"), currency);
  const tax = taxOn(price ?? 0, taxPercent);
  return (
    <CommandForm
      action={list}
      input={
        amount && price && isOffered
          ? { asset: item.asset, amount, price, currency, maxTax: tax }
          : null
      }
      terms={[taxPercent, hours]}
      submit={t("sellTitle")}
      done={t("listed")}
    >
      <StackChip item={item} amount={amount ?? 1} />
      <div className={PAIR}>
        {amountField}
        {currencyField}
      </div>
      {priceField}
      <Suggested dealing={dealing} currency={currency} units={amount ?? 1} onUse={setPrice} />
      {isOffered ? (
        <Proceeds
          label={t("buyerPays")}
          price={price ?? 0}
          tax={tax}
          taxPercent={taxPercent}
          currency={currency}
        />
      ) : (
        <Withdrawn>{t("currencyOff")}</Withdrawn>
      )}
      <p className="text-xs text-muted">{t("lasts", { hours })}</p>
    </CommandForm>
  );
}

export function OrderForm({ dealing }: { dealing: Dealing }) {
  const t = useTranslations("market");
  const { item, hours } = dealing;
  const [amount, amountField] = useQuantityField();
  const [currency, currencyField] = useCurrencyField(currenciesIn(dealing));
  const [price, priceField, setPrice] = usePriceField(t("unitPrice"), currency);
  const cost = (amount ?? 0) * (price ?? 0);
  const funds = dealing.funds[currency];
  return (
    <CommandForm
      action={order}
      input={
        cost > 0 && cost <= (funds ?? 0) ? { asset: item.asset, amount, price, currency } : null
      }
      terms={hours}
      submit={t("confirm")}
      done={t("ordered")}
    >
      <StackChip item={item} amount={amount ?? 1} />
      <div className={PAIR}>
        {amountField}
        {currencyField}
      </div>
      {priceField}
      <Suggested dealing={dealing} currency={currency} units={1} onUse={setPrice} />
      <Bill label={t("locked")} cost={cost} currency={currency} funds={funds} />
      <p className="text-xs text-muted">{t("lasts", { hours })}</p>
    </CommandForm>
  );
}

export function FillForm({ dealing }: { dealing: Dealing }) {
  const t = useTranslations("market");
  const { item, markets } = dealing;
  const [currency, currencyField, isWanted] = useCurrencyField(
    CURRENCIES.filter((one) => markets[one]?.book.length),
  );
  const book = markets[currency]?.book ?? [];
  const [amount, amountField] = useQuantityField(
    Math.min(dealing.held, sum(book.map((open) => open.amount - open.filled))),
  );
  const fills = planFills(book, amount ?? 0);
  const price = sum(fills.map((one) => one.price));
  const tax = sum(fills.map((one) => one.tax));
  return (
    <CommandForm
      action={fill}
      input={
        amount ? { asset: item.asset, amount, price, currency, minReceived: price - tax } : null
      }
      terms={Object.values(markets).map((market) => market.book)}
      submit={t("confirm")}
      done={t("filled")}
    >
      <StackChip item={item} amount={amount ?? 1} />
      <div className={PAIR}>
        {amountField}
        {currencyField}
      </div>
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
    </CommandForm>
  );
}
