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
};
