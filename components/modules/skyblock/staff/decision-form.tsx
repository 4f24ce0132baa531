"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import type { Decision } from "@/lib/modules/skyblock/staff/decision";
import { PlayerNameField } from "@/module-kit/controls";
import { Checkbox, CommandForm, Field } from "@/module-kit/ui";
import { clear, rebuild, remove, rescan, restore, unname } from "./actions";
import { ReasonField } from "./reason-field";

const ACTIONS = { rescan, rebuild, unname, remove, restore, clear };

interface Props {
  decision: Decision;
  island: number;
  /** The name to propose as the owner of an island that is restored. */
  formerOwner: string;
}

export function DecisionForm({ decision, island, formerOwner }: Props) {
  const t = useTranslations("skyblock.staff");
  const [[reason, setReason], [typed, setTyped]] = [useState(""), useState("")];
  const [[owner, setOwner], [hasChest, setChest]] = [useState(formerOwner), useState(false)];
  const confirmation = typed.trim().replace("#", "");
  const isConfirmed = decision !== "clear" || confirmation === String(island);
  return (
    <CommandForm
      action={ACTIONS[decision]}
      input={isConfirmed ? { island, reason, owner, hasChest, confirmation } : null}
      submit={t(`decisions.${decision}.button`)}
      done={t(`decisions.${decision}.done`)}
    >
      <p className="text-sm text-muted">{t(`decisions.${decision}.effect`)}</p>
      {decision === "restore" && (
        <PlayerNameField label={t("owner")} value={owner} onChange={setOwner} />
      )}
      {decision === "rebuild" && (
        <Checkbox
          label={t("withChest")}
          checked={hasChest}
          onChange={({ target }) => setChest(target.checked)}
        />
      )}
      <ReasonField value={reason} set={setReason} />
      {decision === "clear" && (
        <Field
          label={t("typeNumber", { island: String(island) })}
          value={typed}
          inputMode="numeric"
          autoComplete="off"
          required
          onChange={({ target }) => setTyped(target.value)}
        />
      )}
    </CommandForm>
  );
}
