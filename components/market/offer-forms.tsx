import { Zap } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Amount } from "@/components/cards/amount";
import type { ItemView } from "@/components/cards/item-view";
import type { Funds } from "@/components/cards/wallet";
import type { Guide } from "@/lib/features/market/price-verdict";
import type { Ask, OpenOrder, Suggestion } from "@/lib/features/market/rules";
import type { Currency } from "@/lib/platform/base/asset";
import { isPrice } from "@/lib/platform/base/price";
import { formatSum } from "@/lib/platform/i18n/numbers";

// What the three forms on an item's page have in common: sell, order, and sell to orders.

/** An item's market in one currency. `book` and `asks` are the other players' orders and listings. */
interface Market {
  suggestion: Suggestion | null;
  guide: Guide;
  book: OpenOrder[];
  asks: Ask[];
}

export interface Dealing {
  item: ItemView;
  /** The whole item, if it is more than its name and picture. */
  details?: ReactNode;
  held: number;
  /** The amount that a form which sells starts at. */
  firstAmount: number;
  funds: Funds;
  taxPercent: number;
  /** How long a listing lasts. */
  hours: number;
  orderHours: number;
  auctionSeconds: [min: number, max: number];
  /** A form opens in the first of these currencies. */
  markets: Partial<Record<Currency, Market>>;
}

export const PAIR = "grid auto-cols-fr grid-flow-col gap-3";

const NO_MARKET: Market = { suggestion: null, guide: {}, book: [], asks: [] };

export const marketIn = ({ markets }: Dealing, currency: Currency) =>
  markets[currency] ?? NO_MARKET;

export const currenciesIn = ({ markets }: Dealing) => Object.keys(markets) as Currency[];

/** Words a sum for a toast, which cannot hold the currency's icon. */
export function useSumInWords() {
  const t = useTranslations("market.sums");
  const locale = useLocale();
  return (value: number, currency: Currency) =>
    t(currency, { sum: formatSum(value, currency, locale) });
}

export function Suggested({
  dealing,
  currency,
  units,
  onUse,
}: {
  dealing: Dealing;
  currency: Currency;
  units: number;
  onUse: (price: number) => void;
}) {
  const t = useTranslations("market");
  const { suggestion } = marketIn(dealing, currency);
  const price = Math.max(1, Math.round((suggestion?.unitPrice ?? 0) * units));
  if (!suggestion || !isPrice(price, currency)) return null;
  return (
    <button
      type="button"
      className="button justify-between border-gold/50 text-left font-normal text-gold"
      onClick={() => onUse(price)}
    >
      {t(`suggestion.${suggestion.basis}`)} <Amount currency={currency} value={price} />
    </button>
  );
}

/** Says what an offer will deal as soon as it is sent. */
export function AtOnce({ children }: { children: ReactNode }) {
  return (
    <p role="status" className="flex gap-2 rounded-lg bg-night px-3 py-2 text-sm text-good">
      <Zap size={18} className="mt-px shrink-0" />
      <span>{children}</span>
    </p>
  );
}
