import type { Currency } from "./asset";
import { Refusal } from "./refusal";

/** Money is counted in cents. */
export const UNITS_PER_WHOLE: Record<Currency, number> = { dust: 1, money: 100 };

const MAX_WHOLE_PRICE = 1_000_000;

export const isPrice = (price: number, currency: Currency): boolean =>
  Number.isInteger(price) && price >= 1 && price <= MAX_WHOLE_PRICE * UNITS_PER_WHOLE[currency];

export function requirePrice(price: number, currency: Currency, field = "price"): void {
  if (isPrice(price, currency)) return;
  const max = MAX_WHOLE_PRICE * UNITS_PER_WHOLE[currency];
  const unit = currency === "dust" ? "dust" : "cents";
  throw new Refusal(
    "invalid_price",
    `${field} must be a whole number of ${unit} from 1 to ${max}, not ${price}.`,
  );
}

/**
 * Thousands may be separated by spaces, and in English by commas. French takes a decimal comma or a
 * decimal point.
 */
const TYPED_NUMBER = {
  en: /^(\d+|\d{1,3}(?:[, ]\d{3})+)?(?:\.(\d{1,2}))?$/,
  fr: /^(\d+|\d{1,3}(?: \d{3})+)?(?:[,.](\d{1,2}))?$/,
};

/** A typed number from 0 up, in hundredths, or null if it is not one. Nothing is ever rounded. */
export function parseHundredths(text: string, locale: "en" | "fr"): number | null {
  const match = TYPED_NUMBER[locale].exec(text.trim().replace(/\s/g, " "));
  if (!match?.[0]) return null;
  const [, whole = "0", decimals = ""] = match;
  return Number(whole.replace(/\D/g, "")) * 100 + Number(decimals.padEnd(2, "0"));
}

/** A typed price in dust or cents, or null if it is not one. */
export function parsePrice(text: string, currency: Currency, locale: "en" | "fr"): number | null {
  const cents = parseHundredths(text, locale) ?? 0;
  const price = currency === "money" ? cents : cents / 100;
  return isPrice(price, currency) ? price : null;
}

/** A typed whole number from 1 to `max`, or null if it is not one. */
export function parseCount(text: string, max: number, locale: "en" | "fr"): number | null {
  const count = (parseHundredths(text, locale) ?? 0) / 100;
  return Number.isInteger(count) && count >= 1 && count <= max ? count : null;
}

/**
 * The tax, rounded down. It uses BigInt, since a large order times a rate is too big for a float.
 */
export const taxOn = (value: number, percent: number): number =>
  Number((BigInt(value) * BigInt(Math.round(percent * 100))) / 10_000n);
