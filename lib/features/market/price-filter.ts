import { parseHundredths } from "@/lib/platform/base/price";

type Bound = "min" | "max";
type Locale = Parameters<typeof parseHundredths>[1];

/** Far above any price, and still exact in the database. */
const LARGEST_BOUND = 1e15;

function readBound(text: string, locale: Locale): number | undefined {
  // Also accept a French decimal comma, since a link with a filter may be opened in either
  // language.
  const cents = parseHundredths(text, locale) ?? parseHundredths(text, "fr");
  return cents === null ? undefined : Math.min(cents, LARGEST_BOUND);
}

/**
 * Reads the market's price filter. One range applies to both currencies, and is typed in whole
 * units: 5 means 5 dust or 500 cents.
 */
export function readPriceFilter(typed: Partial<Record<Bound, string>>, locale: Locale) {
  const min = readBound(typed.min ?? "", locale);
  const max = readBound(typed.max ?? "", locale);
  const money = { min, max };
  return {
    bounds: {
      money,
      dust: { min: min && Math.ceil(min / 100), max: max && Math.floor(max / 100) },
    },
    /** The bounds that were typed but are not numbers, and so do not apply. */
    unreadable: (["min", "max"] as const).filter(
      (bound) => typed[bound]?.trim() && money[bound] === undefined,
    ),
    isCrossed: min !== undefined && max !== undefined && min > max,
  };
}
