"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import { NameSuggestions } from "@/components/players/name-suggestions";
import { CommandForm } from "@/components/ui/command-form";
import { Field } from "@/components/ui/fields";
import { transfer } from "./actions";
import { Bill, usePriceField } from "./deal-fields";

export function TransferForm({ funds }: { funds: number }) {
  const t = useTranslations("market");
  const [to, setTo] = useState("");
  const [amount, amountField] = usePriceField(t("amount"), "money");
  return (
    <CommandForm
      action={transfer}
      input={to && amount && amount <= funds ? { to, amount } : null}
      submit={t("send")}
      done={t("sent")}
    >
      <Field
        label={t("recipient")}
        value={to}
        list="recipients"
        maxLength={40}
        autoComplete="off"
        required
        onChange={(event) => setTo(event.target.value)}
      />
      <NameSuggestions id="recipients" />
      {amountField}
      <Bill cost={amount ?? 0} currency="money" funds={funds} />
    </CommandForm>
  );
}
