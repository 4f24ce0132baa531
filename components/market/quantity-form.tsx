"use client";

import type { ReactNode } from "react";
import { CommandForm } from "@/components/ui/command-form";
import type { CommandAction } from "@/components/ui/use-command";
import type { Asset, Stack } from "@/lib/platform/base/asset";
import { useQuantityField } from "./deal-fields";

interface Props {
  action: CommandAction<Stack, unknown>;
  asset: Asset;
  held: number;
  submit: string;
  done: string;
  children: ReactNode;
}

/** Runs a command on some of the copies that a player holds. It starts with all of them. */
export function QuantityForm({ asset, held, children, ...command }: Props) {
  const [amount, amountField] = useQuantityField(held, held);
  return (
    <CommandForm input={amount ? { asset, amount } : null} {...command}>
      {amountField}
      {children}
    </CommandForm>
  );
}
