import type { Locale } from "@/lib/platform/i18n/locales";
import { bareId } from "./known-ids";

const SMALL_WORDS = new Set(["a", "and", "of", "on", "the", "with"]);

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const uncapitalized = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

/** Ids come from outside, so one such as "constructor" must not find what every object inherits. */
export const entryOf = <Value>(table: Record<string, Value>, key: string): Value | undefined =>
  Object.hasOwn(table, key) ? table[key] : undefined;

/** An id's own words, without its namespace. English capitalises each, as the game does. */
export function readableId(id: string, locale: Locale): string {
  const path = id.split(/[#:/]/).at(-1) ?? "";
  const isTitle = (word: string) => locale === "en" && !SMALL_WORDS.has(word);
  const words = path.split(/[_.-]/).filter(Boolean);
  return (
    capitalized(words.map((word) => (isTitle(word) ? capitalized(word) : word)).join(" ")) || id
  );
}

/** Makes a function that names ids. English needs only the names that its ids do not spell out. */
export const namer =
  (names: Record<Locale, Record<string, string>>) =>
  (id: string, locale: Locale): string =>
    entryOf(names[locale], bareId(id)) ?? readableId(id, locale);

const NUMERALS = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"];

/** Past ten, a level is easier to read in digits. */
export const romanNumeral = (level: number): string => NUMERALS[level - 1] ?? String(level);
