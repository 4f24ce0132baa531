export const LOCALES = ["en", "fr"] as const;
export type Locale = (typeof LOCALES)[number];

export const LOCALE_COOKIE = "classeur.locale";

const asLocale = (tag: string | undefined) => LOCALES.find((locale) => locale === tag);

/**
 * The language that the visitor chose, or else the browser's favourite of ours, or else English.
 */
export function chooseLocale(chosen: string | undefined, acceptLanguage: string): Locale {
  const wishes = acceptLanguage.split(",").map((wish) => ({
    locale: asLocale(/^\s*([a-z]+)/i.exec(wish)?.[1]?.toLowerCase()),
    quality: Number(/;\s*q=([\d.]+)/.exec(wish)?.[1] ?? 1),
  }));
  const [favourite] = wishes
    .filter((wish) => wish.locale && wish.quality > 0)
    .sort((a, b) => b.quality - a.quality);
  return asLocale(chosen) ?? favourite?.locale ?? "en";
}
