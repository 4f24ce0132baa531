"use client";

import { Bell } from "lucide-react";
import { useTranslations } from "next-intl";
import { Amount } from "@/components/cards/amount";
import { itemName } from "@/components/cards/item-name";
import type { ItemView } from "@/components/cards/item-view";
import { StackChip } from "@/components/cards/stack-chip";
import { CommandForm } from "@/components/ui/command-form";
import { DialogButton } from "@/components/ui/dialog";
import type { Guide } from "@/lib/features/market/price-verdict";
import type { Ceiling } from "@/lib/features/market/wishlist";
import { CURRENCIES, type Currency } from "@/lib/platform/base/asset";
import { wish } from "./actions";
import { useCurrencyField, usePriceField } from "./deal-fields";
import { PAIR, useSumInWords } from "./offer-forms";
import { PriceFacts } from "./price-facts";

interface Props {
  item: ItemView;
  ceiling: Ceiling | null;
  /** One for each currency that is on. */
  guides: Partial<Record<Currency, Guide>>;
}

function CeilingForm({ item, ceiling, guides }: Props) {
  const t = useTranslations("market.ceiling");
  const offered = CURRENCIES.filter((one) => guides[one]);
  const [currency, currencyField, isOffered] = useCurrencyField(offered, ceiling?.currency);
  const [price, priceField, , isEmpty] = usePriceField(t("label"), currency, {
    initial: ceiling?.price,
    isOptional: true,
  });
  const input = { asset: item.asset, wished: true, ceiling: price ? { price, currency } : null };
  return (
    <CommandForm
      action={wish}
      input={isEmpty || (price && isOffered) ? input : null}
      submit={t("save")}
      done={t("saved")}
    >
      <StackChip item={item} amount={1} />
      <PriceFacts guide={guides[currency] ?? {}} currency={currency} />
      <div className={PAIR}>
        {priceField}
        {currencyField}
      </div>
      <p className="text-xs text-muted">{t("hint")}</p>
    </CommandForm>
  );
}

/** Shows the price up to which a wish gives alerts, and opens the form that changes it. */
export function WishCeiling({ className, ...props }: Props & { className?: string }) {
  const t = useTranslations("market.ceiling");
  const holo = useTranslations("common")("holo");
  const inWords = useSumInWords();
  const { item, ceiling } = props;
  const limit = ceiling ? t("atMost", { sum: inWords(ceiling.price, ceiling.currency) }) : t("any");
  return (
    <DialogButton
      title={t("title")}
      label={t("edit", { limit, item: itemName(item, holo, 1) })}
      className={className}
      text={
        <>
          <Bell size={14} className="shrink-0" />
          {ceiling ? (
            <span>
              ≤&nbsp;
              <Amount currency={ceiling.currency} value={ceiling.price} />
            </span>
          ) : (
            limit
          )}
        </>
      }
    >
      <CeilingForm {...props} />
    </DialogButton>
  );
}
