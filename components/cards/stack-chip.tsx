import { useTranslations } from "next-intl";
import { StyledText } from "@/components/ui/styled-text";
import { isCurrency } from "@/lib/platform/base/asset";
import { Amount } from "./amount";
import type { ItemView } from "./item-view";
import { RarityLabel } from "./rarity-label";

/** An item with its picture, or a sum of dust or money, sized for one row of a list. */
export function StackChip({ item, amount }: { item: ItemView; amount: number }) {
  if (isCurrency(item.asset)) return <Amount currency={item.asset} value={amount} />;
  return (
    <span className="inline-flex items-center gap-2.5 text-left [--zoom:1]">
      <img src={item.art} alt="" loading="lazy" className="card-art" />
      <span className="grid justify-items-start leading-tight">
        <span className="font-bold">
          <StyledText text={item.name} />
          {amount > 1 && <span className="text-muted"> ×{amount}</span>}
        </span>
        <span className="text-xs text-muted">
          {item.note}
          {item.rarity && <RarityLabel rarity={item.rarity} holo={item.holo} />}
        </span>
      </span>
    </span>
  );
}

/** Like `StackChip`, but without the item's picture, for dense logs. */
export function StackText({ item, amount }: { item: ItemView; amount: number }) {
  const t = useTranslations("common");
  if (isCurrency(item.asset)) return <Amount currency={item.asset} value={amount} />;
  return (
    <span data-rarity={item.rarity} className="font-bold text-(--rarity-text)">
      <span className="font-normal text-muted">{amount} × </span>
      <StyledText text={item.name} />
      {item.holo && <span className="holo-text"> {t("holo")}</span>}
      {item.note && <span className="font-normal text-muted"> {item.note}</span>}
    </span>
  );
}
