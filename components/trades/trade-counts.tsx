import { useTranslations } from "next-intl";
import { Amounts } from "@/components/cards/amounts";
import { isCurrency, type Currency, type Stack } from "@/lib/platform/base/asset";
import { sum } from "@/lib/platform/base/lists";
import { taxOn } from "@/lib/platform/base/price";

interface Props {
  give: readonly Stack[];
  get: readonly Stack[];
  taxPercent: number;
  isMoneyOn: boolean;
}

/** A trade in one line. What the viewer gets is shown after tax. */
export function TradeCounts({ give, get, taxPercent, isMoneyOn }: Props) {
  const t = useTranslations("trades");

  const isShownSum = (stack: Stack): stack is Stack & { asset: Currency } =>
    stack.asset === "dust" || (stack.asset === "money" && isMoneyOn);
  // Beside a sum, a bare number would be taken for one.
  const namesItems = [...give, ...get].some(isShownSum);

  function summary(stacks: readonly Stack[], percent: number) {
    const count = sum(stacks.filter(({ asset }) => !isCurrency(asset)).map(({ amount }) => amount));
    const sums = stacks
      .filter(isShownSum)
      .map(({ asset, amount }) => ({ currency: asset, value: amount - taxOn(amount, percent) }));
    if (sums.length === 0) return namesItems ? t("itemCount", { count }) : count;
    return (
      <>
        {count > 0 && `${t("itemCount", { count })} + `}
        <Amounts sums={sums} />
      </>
    );
  }

  return t.rich("counts", { give: () => summary(give, 0), get: () => summary(get, taxPercent) });
}
