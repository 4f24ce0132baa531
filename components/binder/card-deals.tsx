import { ArrowLeftRight, Tag } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useState } from "react";
import type { ItemView } from "@/components/cards/item-view";
import { StackChip } from "@/components/cards/stack-chip";
import { WithdrawForm } from "@/components/deliveries/withdraw-form";
import { SellForm } from "@/components/market/offer-forms";
import { NameSuggestions } from "@/components/players/name-suggestions";
import { itemPath } from "@/components/players/paths";
import { CommandButton, CommandForm } from "@/components/ui/command-form";
import { DialogButton } from "@/components/ui/dialog";
import { Link } from "@/components/ui/link";
import { toast } from "@/components/ui/toast";
import { tradeCard } from "./actions";
import type { Edition } from "./card-edition";

function useEnterTrade() {
  const router = useRouter();
  const t = useTranslations("inspection");
  return ({ id, isLeftOut }: { id: number; isLeftOut: boolean }) => {
    if (isLeftOut) toast(t("alreadyTrading"));
    router.push(`/trades/${id}`);
  };
}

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
      <label className="grid gap-1 text-sm font-bold">
        {t("partner")}
        <input
          className="input text-base font-normal"
          value={partner}
          list="partners"
          maxLength={40}
          autoComplete="off"
          required
          onChange={(event) => setPartner(event.target.value)}
        />
      </label>
      <NameSuggestions id="partners" />
    </CommandForm>
  );
}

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
          <DialogButton
            text={
              <>
                <ArrowLeftRight size={16} /> {t("inspection.trade")}
              </>
            }
            title={t("inspection.tradeTitle")}
            className="button-primary"
          >
            <OfferForm item={dealing.item} />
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
