"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { PlayerNameField } from "@/components/players/player-name-field";
import { CommandButton, CommandForm } from "@/components/ui/command-form";
import type { Stack } from "@/lib/platform/base/asset";
import { request } from "./actions";
import { useEnterTrade } from "./use-enter-trade";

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
      <PlayerNameField label={t("partner")} value={partner} onChange={setPartner} isInline />
    </CommandForm>
  );
}
