import { useTranslations } from "next-intl";
import { StackChip } from "@/components/cards/stack-chip";
import { Bill } from "@/components/market/deal-fields";
import { PriceFacts } from "@/components/market/price-facts";
import { usePriceWarning } from "@/components/market/price-warning";
import { CommandForm } from "@/components/ui/command-form";
import { buyAtOnce } from "./actions";
import type { AuctionView } from "./auction-view";

interface Props {
  auction: AuctionView;
  price: number;
  funds: number | undefined;
}

export function BuyNowForm({
  auction: { id, item, amount, currency, guide },
  price,
  funds,
}: Props) {
  const t = useTranslations("market");
  const unitPrice = price / amount;
  const [isAccepted, warning] = usePriceWarning({ unitPrice, currency, guide, only: "far-above" });
  return (
    <CommandForm
      action={buyAtOnce}
      input={isAccepted && price <= (funds ?? 0) ? { auction: id, price } : null}
      submit={t("confirm")}
      done={t("bought")}
    >
      <StackChip item={item} amount={amount} />
      <PriceFacts guide={guide} currency={currency} />
      <Bill cost={price} currency={currency} funds={funds} />
      {warning}
    </CommandForm>
  );
}
