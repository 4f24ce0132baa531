"use client";

import { useTranslations } from "next-intl";
import { use, useState } from "react";
import { CommandButton, CommandForm } from "@/components/ui/command-form";
import { CloseDialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/fields";
import { toast } from "@/components/ui/toast";
import { discordAddress } from "@/lib/core/news/discord/options";
import { save, sendTest } from "./actions";

export function WebhookForm() {
  const [t, close] = [useTranslations(), use(CloseDialog)];
  const [address, setAddress] = useState("");
  const fault = address.trim() && !discordAddress(address) ? t("failure.invalid_webhook") : "";
  return (
    <CommandForm
      action={save}
      input={discordAddress(address) ? { address } : null}
      submit={t("discord.save")}
      done={t("discord.saved")}
      onDone={() => {
        setAddress("");
        close();
      }}
    >
      <ol className="grid list-decimal gap-1 pl-5 text-sm text-muted">
        <li>{t("discord.steps.open")}</li>
        <li>{t("discord.steps.copy")}</li>
      </ol>
      <Field
        label={t("discord.address")}
        hint={fault ? <span className="text-bad">{fault}</span> : t("discord.addressHint")}
        placeholder="https://discord.com/api/webhooks/…"
        aria-invalid={fault !== ""}
        inputMode="url"
        autoComplete="off"
        spellCheck={false}
        value={address}
        onChange={(event) => setAddress(event.target.value)}
      />
    </CommandForm>
  );
}

export function TestButton() {
  const t = useTranslations("discord");
  return (
    <CommandButton
      action={sendTest}
      input={{}}
      className="button-primary"
      onDone={({ cause }) => toast(t(cause ? "testFailed" : "testPassed"), cause !== null)}
    >
      {t("test")}
    </CommandButton>
  );
}
