"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CommandForm, useQuantityField } from "@/module-kit/ui";
import { claim } from "../actions";

interface Props {
  asset: string;
  held: number;
  submit: string;
  children: ReactNode;
}

export function ClaimForm({ asset, held, submit, children }: Props) {
  const t = useTranslations("withdrawal");
  const [amount, amountField] = useQuantityField(held, held);
  return (
    <CommandForm
      action={claim}
      input={amount ? { asset, amount } : null}
      submit={submit}
      done={t("done")}
    >
      {amountField}
      {children}
    </CommandForm>
  );
}
