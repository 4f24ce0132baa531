"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import type { Funds } from "@/components/cards/purse";
import { TitledDialog } from "@/components/ui/dialog";
import { Section } from "@/components/ui/page";
import type { Currency } from "@/lib/platform/base/asset";
import { tickOf, type PlanLine } from "./basket";
import { BasketBar } from "./basket-bar";
import { PlanLines } from "./plan-lines";
import { SetPurchaseForm } from "./set-purchase-form";

interface Props {
  collection: string;
  /** The currency that the player chose. Lines in the other one start unticked. */
  currency: Currency;
  lines: PlanLine[];
  funds: Funds;
  missing: number;
}

/** The cards of a plan that the player has ticked, and their purchase. */
export function SetBasket({ collection, currency, lines, funds, missing }: Props) {
  const t = useTranslations("sets");
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const [isBuying, setBuying] = useState(false);
  const isTicked = (line: PlanLine) => ticks[tickOf(line)] ?? line.currency === currency;
  const onTick = (line: PlanLine, ticked: boolean) =>
    setTicks({ ...ticks, [tickOf(line)]: ticked });
  const keepOnly = (kept: PlanLine[]) =>
    setTicks(Object.fromEntries(lines.map((line) => [tickOf(line), kept.includes(line)])));
  const basket = lines.filter(isTicked);
  const chosen = lines.filter((line) => line.currency === currency);
  const others = lines.filter((line) => line.currency !== currency);
  const other = others[0]?.currency;

  function startAgain() {
    setBuying(false);
    setTicks({});
  }

  return (
    <>
      {lines.length > 0 && (
        <BasketBar lines={basket} funds={funds} onKeep={keepOnly} onBuy={() => setBuying(true)} />
      )}
      {chosen.length > 0 && (
        <Section title={t("cheapest")} lead={t("cheapestHint")}>
          <PlanLines lines={chosen} {...{ isTicked, onTick }} />
        </Section>
      )}
      {other && (
        <Section title={t(`onlyFor.${other}`)} lead={t("onlyForHint")}>
          <PlanLines lines={others} {...{ isTicked, onTick }} />
        </Section>
      )}
      {isBuying && (
        <TitledDialog title={t("confirmTitle")} onClose={() => setBuying(false)}>
          <SetPurchaseForm lines={basket} onDone={startAgain} {...{ collection, funds, missing }} />
        </TitledDialog>
      )}
    </>
  );
}
