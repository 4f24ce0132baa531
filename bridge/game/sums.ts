import { withoutColors } from "./replies";

/** `1,234.50`, `1.234,5`, `1,00,00,000` or `1'234`, perhaps after a minus sign and a currency's symbol. */
const SUM =
  /([-−][^\d\s:]{0,10})?(\d+(?:[,.'’\u00a0\u202f]\d{2}(?:,\d{2}){0,5}(?=[,.]\d{3})|[,.'’\u00a0\u202f]\d{3})*)(?:[.,](\d{1,2}))?/g;

/** Every number in a plugin's reply, in cents, whatever its language. A balance comes last. */
export const readSums = (reply: string): number[] =>
  [...withoutColors(reply).matchAll(SUM)].map(([, minus, whole = "", decimals = ""]) => {
    const cents = Number(whole.replace(/\D/g, "") + decimals.padEnd(2, "0"));
    return minus ? -cents : cents;
  });
