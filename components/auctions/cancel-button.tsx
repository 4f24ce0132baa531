import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { itemName } from "@/components/cards/item-name";
import { CommandButton } from "@/components/ui/command-form";
import { cancel } from "./actions";
import type { AuctionView } from "./auction-view";

export function CancelButton({ auction, children }: { auction: AuctionView; children: ReactNode }) {
  const t = useTranslations();
  const item = itemName(auction.item, t("common.holo"), auction.amount);
  return (
    <CommandButton
      action={cancel}
      input={{ id: auction.id }}
      label={t("auctions.cancelOf", { item })}
      done={t("market.returned")}
    >
      {children}
    </CommandButton>
  );
}
