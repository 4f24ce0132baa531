import { useLocale } from "next-intl";
import { ICON_ADDRESSES } from "@/lib/core/art/addresses";
import type { Currency } from "@/lib/platform/base/asset";
import { COMMON_MESSAGES } from "@/lib/platform/i18n/messages/common";
import { formatSum } from "@/lib/platform/i18n/numbers";

/** For money, `value` is in cents. `bare` leaves out the currency's icon. */
export function Amount({
  currency,
  value,
  bare,
}: {
  currency: Currency;
  value: number;
  bare?: boolean;
}) {
  const locale = useLocale();
  const name = COMMON_MESSAGES[locale].item[currency];
  return (
    <span className="amount">
      {formatSum(value, currency, locale)}
      {!bare && (
        <img src={ICON_ADDRESSES[currency]} alt={name} title={name} width={16} height={16} />
      )}
    </span>
  );
}
