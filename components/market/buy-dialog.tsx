"use client";

import { useTranslations } from "next-intl";
import type { Funds } from "@/components/cards/purse";
import { StackChip } from "@/components/cards/stack-chip";
import { PlayerName } from "@/components/players/player-link";
import { CommandForm } from "@/components/ui/command-form";
import { TitledDialog } from "@/components/ui/dialog";
import { buy } from "./actions";
import { Bill } from "./deal-fields";
import type { ListingView } from "./listing-view";
import { PriceFacts } from "./price-facts";

export function BuyDialog({
  listing,
  msLeft,
  funds,
  onClose,
}: {
  listing: ListingView;
  msLeft: number;
  funds: Funds;
  onClose: () => void;
}) {
  const t = useTranslations("market");
  const { id, price, currency } = listing;
  const available = funds[currency];
  return (
    <TitledDialog title={t("confirmTitle")} onClose={onClose}>
      <CommandForm
        action={buy}
        input={price <= (available ?? 0) ? { listing: id, price, currency } : null}
        submit={t("confirm")}
        done={t("bought")}
      >
        <div className="flex flex-wrap items-center justify-between gap-3">
          <StackChip item={listing.item} amount={listing.amount} />
          <span className="grid justify-items-end text-sm">
            <span className="text-muted">{t("seller")}</span>
            <PlayerName player={listing.seller} />
          </span>
        </div>
        <PriceFacts guide={listing.guide} currency={currency} msLeft={msLeft} />
        <Bill cost={price} currency={currency} funds={available} />
      </CommandForm>
    </TitledDialog>
  );
}
