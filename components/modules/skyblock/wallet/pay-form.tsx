"use client";

import type { ReactNode } from "react";
import { Bill, usePriceField } from "@/module-kit/sums";
import { CommandForm } from "@/module-kit/ui";
import { focusField } from "../parts/focus-field";
import { pay } from "./actions";

interface Props {
  /** A UUID, so that the payment reaches the player who was shown even if a name changes hands. */
  payee: string;
  funds: number;
  texts: Record<"amount" | "submit" | "done", string>;
  children: ReactNode;
}

export function PayForm({ payee, funds, texts, children }: Props) {
  const [amount, amountField] = usePriceField(texts.amount, "money");
  const input = amount && amount <= funds ? { player: payee, amount } : null;
  return (
    <CommandForm action={pay} input={input} submit={texts.submit} done={texts.done}>
      {children}
      <div ref={focusField}>{amountField}</div>
      <Bill cost={amount} currency="money" funds={funds} />
    </CommandForm>
  );
}
