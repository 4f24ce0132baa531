"use client";

import { ArrowLeftRight } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import type { ItemView } from "@/components/cards/item-view";
import { StackChip } from "@/components/cards/stack-chip";
import { PlayerNameField } from "@/components/players/player-name-field";
import { CommandForm } from "@/components/ui/command-form";
import { DialogButton } from "@/components/ui/dialog";
import { tradeCard } from "./actions";
import { useEnterTrade } from "./use-enter-trade";

function OfferForm({ item }: { item: ItemView }) {
  const t = useTranslations("inspection");
  const [partner, setPartner] = useState("");
  return (
    <CommandForm
      action={tradeCard}
      input={{ partner, give: [{ asset: item.asset, amount: 1 }] }}
      submit={t("offer")}
      onDone={useEnterTrade()}
    >
      <StackChip item={item} amount={1} />
      <PlayerNameField label={t("partner")} value={partner} onChange={setPartner} />
    </CommandForm>
  );
}

/** Offers one of the viewer's cards to a player whom they name. */
export function TradeCardButton({ item, className }: { item: ItemView; className?: string }) {
  const t = useTranslations("inspection");
  return (
    <DialogButton
      text={
        <>
          <ArrowLeftRight size={16} /> {t("trade")}
        </>
      }
      title={t("tradeTitle")}
      className={className}
    >
      <OfferForm item={item} />
    </DialogButton>
  );
}
