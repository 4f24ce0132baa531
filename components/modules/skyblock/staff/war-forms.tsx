"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import { Checkbox, CommandForm, WholeNumberField } from "@/module-kit/ui";
import { endWar, startWar } from "./actions";
import { ReasonField } from "./reason-field";

interface Props {
  usualMinutes: number;
  maxMinutes: number;
  usuallyBreaks: boolean;
}

export function OpenWarForm({ usualMinutes, maxMinutes, usuallyBreaks }: Props) {
  const t = useTranslations("skyblock.war");
  const [minutes, setMinutes] = useState(String(usualMinutes));
  const [isUntimed, setUntimed] = useState(false);
  const [breaksBridges, setBreaks] = useState(usuallyBreaks);
  const [reason, setReason] = useState("");
  return (
    <CommandForm
      action={startWar}
      input={{ minutes: isUntimed ? null : Number(minutes), breaksBridges, reason }}
      submit={t("staff.open")}
      done={t("staff.opened")}
    >
      <div className="grid gap-1">
        <WholeNumberField
          label={t("staff.minutes")}
          min={1}
          max={maxMinutes}
          value={minutes}
          disabled={isUntimed}
          onChange={({ target }) => setMinutes(target.value)}
        />
        <Checkbox
          label={t("staff.untimed")}
          checked={isUntimed}
          onChange={({ target }) => setUntimed(target.checked)}
        />
        <Checkbox
          label={t("staff.breaks")}
          checked={breaksBridges}
          onChange={({ target }) => setBreaks(target.checked)}
        />
        <p className="text-sm text-muted">
          {t("staff.told")} <b>{t(breaksBridges ? "breakable" : "unbreakable")}</b> {t("unchanged")}
        </p>
      </div>
      <ReasonField value={reason} set={setReason} />
    </CommandForm>
  );
}

export function CloseWarForm({ war }: { war: number }) {
  const t = useTranslations("skyblock.war.staff");
  const [reason, setReason] = useState("");
  return (
    <CommandForm action={endWar} input={{ war, reason }} submit={t("close")} done={t("closed")}>
      <p className="text-sm text-muted">{t("closing")}</p>
      <ReasonField value={reason} set={setReason} />
    </CommandForm>
  );
}
