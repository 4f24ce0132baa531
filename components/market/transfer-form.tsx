"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import { PlayerNameField } from "@/components/players/player-name-field";
import { CommandForm } from "@/components/ui/command-form";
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
      <PlayerNameField label={t("recipient")} value={to} onChange={setTo} />
      {amountField}
      <Bill cost={amount} currency="money" funds={funds} />
    </CommandForm>
  );
}
