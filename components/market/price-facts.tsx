import { useLocale, useTranslations } from "next-intl";
import type { Guide } from "@/lib/features/market/price-verdict";
import type { Currency } from "@/lib/platform/base/asset";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "@/lib/platform/base/time";
import { formatSum } from "@/lib/platform/i18n/numbers";

interface Props {
  guide: Guide;
  currency: Currency;
  /** Work it out from `useSiteClock`, so that it stays right. Without it, no time is shown. */
  msLeft?: number | undefined;
}

/** The words are passed in, so that a page of listings translates them only once. */
export function FactList({ guide, currency, msLeft, words }: Props & { words: FactWords }) {
  const fact = (name: string, value: number | undefined) =>
    value === undefined ? (
      !guide.isBare && <span>{`${name}\n–`}</span>
    ) : (
      <span>{`${name}\n${formatSum(value, currency, words.locale)}`}</span>
    );
  return (
    <p className="price-facts">
      {fact(words.median, guide.median)}
      {fact(words.shop, guide.shop)}
      {msLeft !== undefined && (
        <span className={msLeft < HOUR_MS ? "text-gold" : undefined}>
          {`${words.left}\n${duration(msLeft, words)}`}
        </span>
      )}
    </p>
  );
}

function duration(ms: number, { days, hours, minutes }: FactWords): string {
  if (ms >= 2 * DAY_MS) return `${Math.round(ms / DAY_MS)} ${days}`;
  if (ms >= HOUR_MS) return `${Math.round(ms / HOUR_MS)} ${hours}`;
  return `${Math.max(0, Math.ceil(ms / MINUTE_MS))} ${minutes}`;
}

export function useFactWords() {
  const t = useTranslations("market.facts");
  return {
    locale: useLocale(),
    median: t("median"),
    shop: t("shop"),
    left: t("left"),
    days: t("days"),
    hours: t("hours"),
    minutes: t("minutes"),
  };
}

export type FactWords = ReturnType<typeof useFactWords>;

/** The median and the shop's price of one unit, and the time that an offer has left. */
export const PriceFacts = (props: Props) => <FactList {...props} words={useFactWords()} />;
