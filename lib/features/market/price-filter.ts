import { parseHundredths } from "@/lib/platform/base/price";

type Bound = "min" | "max";
type Locale = Parameters<typeof parseHundredths>[1];

/** Far above any price, and still exact in the database. */
const LARGEST_BOUND = 1e15;

function readBound(text: string, locale: Locale): number | undefined {
  // A decimal comma has no other meaning in English, and links pass between languages.
  const cents = parseHundredths(text, locale) ?? parseHundredths(text, "fr");
  return cents === null ? undefined : Math.min(cents, LARGEST_BOUND);
}

/** The market's price filter, which is typed once, in whole units, for either currency. */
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
