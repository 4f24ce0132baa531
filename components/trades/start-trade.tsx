"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { NameSuggestions } from "@/components/players/name-suggestions";
import { CommandButton, CommandForm } from "@/components/ui/command-form";
import type { Stack } from "@/lib/platform/base/asset";
import { request } from "./actions";

function useEnterTrade() {
  const router = useRouter();
  return ({ id }: { id: number }) => router.push(`/trades/${id}`);
}

export function StartTradeButton({
  request: input,
  children,
}: {
  request: { partner: string; give?: Stack[]; ask?: Stack[] };
  children: ReactNode;
}) {
  return (
    <CommandButton action={request} input={input} onDone={useEnterTrade()}>
      {children}
    </CommandButton>
  );
}

export function StartTradeForm() {
  const t = useTranslations("trades");
  const [partner, setPartner] = useState("");
  return (
    <CommandForm
      action={request}
      input={{ partner }}
      submit={t("start")}
      onDone={useEnterTrade()}
      className="grid w-96 max-w-full grid-cols-[1fr_auto] gap-2"
    >
      <input
        className="input"
        aria-label={t("partner")}
        placeholder={t("partner")}
        value={partner}
        list="partners"
        maxLength={40}
        autoComplete="off"
        required
        onChange={(event) => setPartner(event.target.value)}
      />
      <NameSuggestions id="partners" />
    </CommandForm>
  );
}
