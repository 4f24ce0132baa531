"use client";

import { useTranslations } from "next-intl";
import { useId, useState } from "react";
import { CommandForm, Field, Notice } from "@/module-kit/ui";
import { setGroup } from "./actions";

interface Props {
  id: number;
  current: string;
  groups: string[];
  /** How many copies no server could give if this one left its group. */
  stranded: number;
}

export function GroupForm({ id, current, groups, stranded }: Props) {
  const t = useTranslations("goods.admin");
  const [group, setTyped] = useState(current);
  const list = useId();
  const isChanged = group.trim().toLowerCase() !== current;
  return (
    <CommandForm
      action={setGroup}
      input={isChanged ? { id, group } : null}
      submit={t("move")}
      done={(answer) => t("moved", answer)}
    >
      <p className="text-sm text-muted">{t("moveEffect")}</p>
      <Field
        label={t("group")}
        hint={t("groupHint")}
        value={group}
        list={list}
        maxLength={32}
        required
        autoComplete="off"
        onChange={(event) => setTyped(event.target.value)}
      />
      <datalist id={list}>
        {groups.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      {stranded > 0 && (
        <ul>
          <Notice tone="warning">{t("wouldStrand", { count: stranded, group: current })}</Notice>
        </ul>
      )}
    </CommandForm>
  );
}
