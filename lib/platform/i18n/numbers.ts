import type { Currency } from "../base/asset";
import { UNITS_PER_WHOLE } from "../base/price";
import { LOCALES, type Locale } from "./locales";

// These are built once. next-intl would build them for every page, and building one format costs as
// much as formatting dozens of numbers.
const formats = (options: Intl.NumberFormatOptions) =>
  Object.fromEntries(
    LOCALES.map((locale) => [locale, new Intl.NumberFormat(locale, options)]),
  ) as Record<Locale, Intl.NumberFormat>;

/** The formats that pages use most, by language. */
export const NUMBER_FORMATS = {
  percent: formats({ style: "percent" }),
  money: formats({ minimumFractionDigits: 2, maximumFractionDigits: 2 }),
  dust: formats({ maximumFractionDigits: 2 }),
  /** One block of a cheap stack can cost less than a hundredth, which must not read as free. */
  tiny: formats({ maximumSignificantDigits: 2 }),
};

/** A sum with no sign of its currency. For money, `value` is in cents. */
export function formatSum(value: number, currency: Currency, locale: Locale): string {
  const sum = value / UNITS_PER_WHOLE[currency];
  return NUMBER_FORMATS[sum > 0 && sum < 0.01 ? "tiny" : currency][locale].format(sum);
}
