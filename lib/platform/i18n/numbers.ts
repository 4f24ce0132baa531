import { LOCALES, type Locale } from "./locales";

// next-intl would build its formats again for every page, at the cost of dozens of numbers each.
const formats = (options: Intl.NumberFormatOptions) =>
  Object.fromEntries(
    LOCALES.map((locale) => [locale, new Intl.NumberFormat(locale, options)]),
  ) as Record<Locale, Intl.NumberFormat>;

/** The formats that pages use most, by language. */
export const NUMBER_FORMATS = {
  percent: formats({ style: "percent" }),
  money: formats({ minimumFractionDigits: 2, maximumFractionDigits: 2 }),
  dust: formats({ maximumFractionDigits: 2 }),
};
