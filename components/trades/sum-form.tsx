import { useTranslations } from "next-intl";
import { Amount } from "@/components/cards/amount";
import { withAmount } from "@/components/cards/item-picker";
import { usePriceField, Withdrawn } from "@/components/market/deal-fields";
import { CommandForm } from "@/components/ui/command-form";
import { Facts } from "@/components/ui/facts";
import { amountIn, type Currency, type Stack } from "@/lib/platform/base/asset";
import { taxOn } from "@/lib/platform/base/price";
import { step } from "./actions";
import type { Column, SumTerms } from "./room";

interface Props {
  trade: number;
  column: Column;
  currency: Currency;
  /** What the column holds now. */
  stacks: Stack[];
  /** The other player's name. */
  name: string;
  terms: SumTerms;
}

/** Sets the dust or the money of one column, and shows what is left of it after tax. */
export function SumForm({ trade, column, currency, stacks, name, terms }: Props) {
  const t = useTranslations();
  const { taxPercent } = terms;
  const label = t(`item.${currency}`);
  const [amount, field] = usePriceField(label, currency, { initial: amountIn(stacks, currency) });
  const funds = terms.funds[currency];
  const isGiving = column === "give";
  const isTooMuch = isGiving && (amount ?? 0) > (funds ?? 0);
  const tax = taxOn(amount ?? 0, taxPercent);
  const sum = (value: number) => <Amount currency={currency} value={value} />;
  return (
    <CommandForm
      action={step}
      input={
        amount && !isTooMuch && funds !== undefined
          ? { id: trade, step: column, items: withAmount(stacks, currency, amount) }
          : null
      }
      terms={taxPercent}
      submit={t("trades.sums.put")}
    >
      {field}
      {funds === undefined ? (
        <Withdrawn>{t("trades.sums.turnedOff")}</Withdrawn>
      ) : (
        <Facts
          rows={[
            isGiving && [t("common.youHave"), sum(funds)],
            [isGiving ? t("trades.youGive") : t("trades.theyGive", { name }), sum(amount ?? 0)],
            [t("trades.sums.tax", { percent: taxPercent }), sum(tax)],
            [t(`trades.sums.receives.${column}`, { name }), sum((amount ?? 0) - tax)],
          ]}
        />
      )}
      {isTooMuch && funds !== undefined && (
        <p className="text-sm text-bad">{t("common.notEnough")}</p>
      )}
    </CommandForm>
  );
}
