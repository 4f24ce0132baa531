"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { Decision } from "@/lib/modules/goods/custody/decide";
import { CommandForm, DialogButton, Field, MAX_REASON_LENGTH } from "@/module-kit/ui";
import { decide } from "./actions";

interface Props {
  ids: string[];
  decision: Decision;
  /** Says which deposits are about to be decided. */
  children: ReactNode;
}

function DecisionForm({ ids, decision, children }: Props) {
  const t = useTranslations();
  const [reason, setReason] = useState("");
  return (
    <CommandForm
      action={decide}
      input={{ ids, decision, reason }}
      terms={ids}
      submit={t(`goods.staff.decisions.${decision}.text`, { count: ids.length })}
      done={(answer) => t("goods.staff.settled", answer)}
    >
      {children}
      <p className="text-sm text-muted">{t(`goods.staff.decisions.${decision}.effect`)}</p>
      <Field
        label={t("staff.reason")}
        value={reason}
        maxLength={MAX_REASON_LENGTH}
        required
        onChange={(event) => setReason(event.target.value)}
      />
    </CommandForm>
  );
}

export function DecisionButton(props: Props) {
  const t = useTranslations("goods.staff.decisions");
  const text = t(`${props.decision}.text`, { count: props.ids.length });
  return (
    <DialogButton text={text} title={text} className="px-3">
      <DecisionForm {...props} />
    </DialogButton>
  );
}
