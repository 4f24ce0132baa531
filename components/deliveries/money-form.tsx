"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import { Amount } from "@/components/cards/amount";
import { usePriceField } from "@/components/market/deal-fields";
import { CommandForm } from "@/components/ui/command-form";
import { Facts } from "@/components/ui/facts";
import type { MoneyKind } from "@/lib/contracts/protocol/money";
import { move } from "./actions";

/** All the amounts are in cents. */
interface Props {
  kind: MoneyKind;
  funds: number;
  least: number;
  most: number;
  /** Null when there is no daily limit. */
  leftToday: number | null;
}

function faultOf(amount: number, { kind, funds, least, most, leftToday }: Props) {
  if (amount < least) return "tooLittle";
  if (amount > most) return "tooMuch";
  if (kind === "cash_out" && amount > funds) return "notEnough";
  return leftToday !== null && amount > leftToday ? "overTheDay" : null;
}

function Form({ onDone, ...props }: Props & { onDone: () => void }) {
  const { kind, least, most, leftToday } = props;
  const t = useTranslations("moneyForm");
  const [amount, amountField] = usePriceField(t("amount"), "money");
  const fault = amount === null ? null : faultOf(amount, props);
  const row = (label: string, value: number): [string, React.ReactNode] => [
    label,
    <Amount key={label} currency="money" value={value} />,
  ];
  return (
    <CommandForm
      action={move}
      input={amount && !fault ? { kind, amount } : null}
      submit={t(`submit.${kind}`)}
      done={t("asked")}
      onDone={onDone}
      className="panel grid grid-cols-1 gap-4 p-4"
    >
      <div>
        {amountField}
        <p role="status" className="text-xs text-bad not-empty:mt-1">
          {fault && t(fault)}
        </p>
      </div>
      <Facts
        rows={[
          row(t("least"), least),
          row(t("most"), most),
          ...(leftToday === null ? [] : [row(t("leftToday"), leftToday)]),
        ]}
      />
    </CommandForm>
  );
}

/** The form empties after a success, so that pressing Enter again does not move the money twice. */
export function MoneyForm(props: Props) {
  const [sent, setSent] = useState(0);
  return <Form key={sent} {...props} onDone={() => setSent(sent + 1)} />;
}
