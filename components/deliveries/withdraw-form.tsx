"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import { ItemTile } from "@/components/cards/item-tile";
import type { ItemView } from "@/components/cards/item-view";
import { StackChip } from "@/components/cards/stack-chip";
import { useQuantityField } from "@/components/market/deal-fields";
import { CommandForm } from "@/components/ui/command-form";
import { TitledDialog } from "@/components/ui/dialog";
import { MAX_SENT_AT_ONCE } from "@/lib/platform/base/limits";
import { send } from "./actions";

interface Props {
  item: ItemView;
  held: number;
}

export function WithdrawForm({ item, held }: Props) {
  const t = useTranslations("withdrawal");
  const [amount, amountField] = useQuantityField(Math.min(held, MAX_SENT_AT_ONCE));
  return (
    <CommandForm
      action={send}
      input={amount ? { asset: item.asset, amount } : null}
      submit={t("submit")}
      done={t("done")}
    >
      <StackChip item={item} amount={amount ?? 1} />
      {amountField}
      <p className="text-sm text-muted">{t("hint")}</p>
    </CommandForm>
  );
}

export function WithdrawTile({ item, held }: Props) {
  const t = useTranslations("withdrawal");
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        className="grid size-full cursor-pointer rounded-lg transition-transform hover:-translate-y-1"
        onClick={() => setOpen(true)}
      >
        <ItemTile item={item} count={held > 1 ? held : undefined} />
      </button>
      {isOpen && (
        <TitledDialog title={t("title")} onClose={() => setOpen(false)}>
          <WithdrawForm item={item} held={held} />
        </TitledDialog>
      )}
    </>
  );
}
