import type { Locale } from "@/lib/platform/i18n/locales";

const SMALL_WORDS = new Set(["a", "and", "of", "on", "the", "with"]);

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** An id's own words, without its namespace. English capitalises each, as the game does. */
export function readableId(id: string, locale: Locale): string {
  const path = id.slice(Math.max(id.lastIndexOf(":"), id.lastIndexOf("/")) + 1);
  const words = path.split(/[_.#-]/).filter(Boolean);
  const isTitle = (word: string) => locale === "en" && !SMALL_WORDS.has(word);
  return (
    capitalized(words.map((word) => (isTitle(word) ? capitalized(word) : word)).join(" ")) || id
  );
}

/** Makes a function that names ids. English needs only the names that its ids do not spell out. */
export function namer(names: Record<Locale, Record<string, string>>) {
  return (id: string, locale: Locale): string => {
    const key = id.replace(/^minecraft:/, "");
    return (Object.hasOwn(names[locale], key) && names[locale][key]) || readableId(id, locale);
  };
}

const NUMERALS = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"];

/** Past ten, a level is easier to read in digits. */
export const romanNumeral = (level: number): string => NUMERALS[level - 1] ?? String(level);
