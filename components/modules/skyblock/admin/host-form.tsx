"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import { CommandForm } from "@/module-kit/ui";
import { ReasonField } from "../staff/reason-field";
import { host } from "./actions";

export function HostForm({ id, hasIslands }: { id: number; hasIslands: boolean }) {
  const t = useTranslations("skyblock.admin.host");
  const [reason, setReason] = useState("");
  return (
    <CommandForm action={host} input={{ id, reason }} submit={t("button")} done={t("done")}>
      <p className="text-sm text-muted">{t("effect")}</p>
      {hasIslands && <p className="text-sm font-bold text-gold">{t("copyFirst")}</p>}
      <ReasonField value={reason} set={setReason} />
    </CommandForm>
  );
}
