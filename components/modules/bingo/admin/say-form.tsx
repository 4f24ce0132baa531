"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import { MAX_SAID_LENGTH } from "@/lib/modules/bingo/limits";
import { CommandForm, Field } from "@/module-kit/ui";
import { act } from "./actions";

export function SayForm({ match }: { match: number }) {
  const t = useTranslations("bingo.admin");
  const [text, setText] = useState("");
  const hasCode = text.includes("§");
  return (
    <CommandForm
      action={act}
      input={text.trim() && !hasCode ? { match, act: "say", text } : null}
      submit={t("send")}
      done={t("queued")}
    >
      <Field
        label={t("fields.message")}
        hint={hasCode ? <span className="text-bad">{t("noCodes")}</span> : t("sayLead")}
        maxLength={MAX_SAID_LENGTH}
        autoComplete="off"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
    </CommandForm>
  );
}
