"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { usePriceField } from "@/components/market/deal-fields";
import { CommandForm } from "@/components/ui/command-form";
import { Field } from "@/components/ui/fields";
import type { Narrowed } from "@/components/ui/narrow-options";
import { NarrowedSelect, OptionSearch } from "@/components/ui/option-search";
import type { CommandAction } from "@/components/ui/use-command";
import { MAX_REASON_LENGTH } from "@/lib/platform/base/limits";
import { grant } from "./actions";

interface Props {
  action: CommandAction;
  input: object | null;
  submit: string;
  children?: ReactNode;
}

/** The form of a staff action. Every such action requires a reason. */
export function ReasonForm({ action, input, submit, children }: Props) {
  const t = useTranslations("staff");
  const [reason, setReason] = useState("");
  return (
    <CommandForm
      action={action}
      input={input && { ...input, reason }}
      submit={submit}
      done={t("done")}
    >
      {children}
      <Field
        label={t("reason")}
        value={reason}
        maxLength={MAX_REASON_LENGTH}
        required
        onChange={(event) => setReason(event.target.value)}
      />
    </CommandForm>
  );
}

export function GrantForm({ player, options: assets, isLong }: { player: string } & Narrowed) {
  const t = useTranslations();
  const [asset, setAsset] = useState("dust");
  const [amount, amountField] = usePriceField(
    t("common.quantity"),
    asset === "money" ? "money" : "dust",
  );
  // The chosen asset may leave the list, for example when money is turned off. It must keep an
  // option, or the select would show the first asset while the form sends another.
  const isOffered = assets.some(([offered]) => offered === asset);
  return (
    <ReasonForm
      action={grant}
      input={amount ? { player, asset, amount } : null}
      submit={t("staff.grant")}
    >
      <p className="text-sm text-muted">{t("staff.grantHint")}</p>
      {isLong && <OptionSearch isEmpty={assets.length === 0} />}
      <NarrowedSelect
        label={t("staff.item")}
        value={asset}
        options={isOffered || isLong ? assets : [[asset, t("item.retired")], ...assets]}
        onChange={(event) => setAsset(event.target.value)}
      />
      {amountField}
    </ReasonForm>
  );
}
