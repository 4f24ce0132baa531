import { Gavel, Tag } from "lucide-react";
import { useTranslations } from "next-intl";
import { WithdrawForm } from "@/components/deliveries/withdraw-form";
import { AuctionForm } from "@/components/market/auction-form";
import { SellForm } from "@/components/market/sell-form";
import { itemPath } from "@/components/players/paths";
import { tradeCard } from "@/components/trades/actions";
import { TradeCardButton } from "@/components/trades/trade-card-button";
import { useEnterTrade } from "@/components/trades/use-enter-trade";
import { CommandButton } from "@/components/ui/command-form";
import { DialogButton } from "@/components/ui/dialog";
import { Link } from "@/components/ui/link";
import type { Edition } from "./card-edition";

/** What the viewer can do with a card. It offers only what would be allowed. */
export function CardDeals({
  edition: { asset, dealing, askable, hasMarket },
}: {
  edition: Edition;
}) {
  const t = useTranslations();
  const enterTrade = useEnterTrade();
  if (!hasMarket) return null;
  return (
    <div className="flex flex-wrap gap-2 *:[.button]:grow *:[.button]:basis-2/5 *:[.button]:px-2">
      {dealing && (
        <>
          <DialogButton
            text={
              <>
                <Tag size={16} /> {t("inspection.sell")}
              </>
            }
            title={t("market.sellTitle")}
            className="button-primary"
          >
            <SellForm dealing={dealing} />
          </DialogButton>
          <TradeCardButton item={dealing.item} className="button-primary" />
          <DialogButton
            text={
              <>
                <Gavel size={16} /> {t("auctionForm.short")}
              </>
            }
            title={t("auctionForm.title")}
          >
            <AuctionForm dealing={dealing} />
          </DialogButton>
          <DialogButton text={t("withdrawal.title")} title={t("withdrawal.title")}>
            <WithdrawForm item={dealing.item} held={dealing.held} />
          </DialogButton>
        </>
      )}
      {askable && (
        <CommandButton
          action={tradeCard}
          input={{ partner: askable, ask: [{ asset, amount: 1 }] }}
          onDone={enterTrade}
          className="button-primary"
        >
          {t("inspection.ask")}
        </CommandButton>
      )}
      <Link href={itemPath(asset)} className="button">
        {t("sources.market")}
      </Link>
    </div>
  );
}
