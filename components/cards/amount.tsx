import { useLocale } from "next-intl";
import { ICON_ADDRESSES } from "@/lib/core/art/addresses";
import type { Currency } from "@/lib/platform/base/asset";
import { UNITS_PER_WHOLE } from "@/lib/platform/base/price";
import { COMMON_MESSAGES } from "@/lib/platform/i18n/messages/common";
import { NUMBER_FORMATS } from "@/lib/platform/i18n/numbers";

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
  const format = NUMBER_FORMATS[currency][locale];
  return (
    <span className="amount">
      {format.format(value / UNITS_PER_WHOLE[currency])}
      {!bare && (
        <img src={ICON_ADDRESSES[currency]} alt={name} title={name} width={16} height={16} />
      )}
    </span>
  );
}
